import { seeded } from "../common/random";
import {
  BOT_LIMITS,
  BotError,
  type Bots,
  type Glue,
  LANGUAGE_NAMES,
  type Language,
  RulesError,
  type RunningBot,
  type RunRules,
  type Source,
} from "../games/bot";
import { loadJavaScript } from "./javascript/runtime";
import { loadPython } from "./python/runtime";
import type { Program, Runtime, Thread } from "./runtime";

const RUNTIMES: Record<Language, (thread: Thread) => Promise<Runtime>> = {
  javascript: loadJavaScript,
  python: loadPython,
};
const LONE_FILES: Record<Language, string> = { javascript: "bot.js", python: "bot.py" };

type Code = Source & { readonly name: string; readonly callSteps?: number };

function programOf(code: Code, functionName: string, glue?: Glue): Program {
  const { name, source, language = "javascript", callSteps = BOT_LIMITS.callSteps, folder } = code;
  const main = folder?.main ?? LONE_FILES[language];
  const home = main.replace(/[^/]*$/, "");
  const given = Object.values(glue?.beside ?? {}).map(
    ({ path, source }) => [path.replace(/.*\//, home), source] as const,
  );
  const texts = Object.entries<string>({ ...Object.fromEntries(given), ...folder?.files, [main]: source });
  const files = Object.fromEntries(texts.map(([path, text]) => [path, text.replace(/^\ufeff/, "")]));
  const foreign = Object.values(glue?.beside ?? {}).find((file) => file.language !== language);
  if (foreign)
    throw new BotError(
      `${name} is written in ${LANGUAGE_NAMES[language]}, and must be in ${LANGUAGE_NAMES[foreign.language]}, like the rules.`,
    );
  const glueSource = glue?.sources[language];
  const glued = glueSource === undefined ? undefined : { source: glueSource, beside: glue?.beside ?? {} };
  return { name, functionName, callSteps, main, files, glue: glued, askBudget: glue?.budget };
}

/** `onCall` is told before each call to the rules. What they print is dropped. */
export function rulesRunner(thread: Thread, onCall = (): void => {}): RunRules {
  function blamingRules<Value>(run: () => Value): Value {
    onCall();
    try {
      return run();
    } catch (error) {
      throw error instanceof BotError ? new RulesError(error.message) : error;
    }
  }
  return async (code, functionName, glue) => {
    const runtime = await RUNTIMES[code.language ?? "javascript"](thread);
    const host = { random: seeded(0), print() {} };
    const rules = blamingRules(() => runtime.start(programOf(code, functionName, glue), host));
    return { ask: (...question) => blamingRules(() => rules.ask(...question)) };
  };
}

/** Users' bots by their choices, each in the runtime of its language. */
export async function createSandbox(codes: Readonly<Record<string, Code>>, thread: Thread): Promise<Bots> {
  const runtimes = new Map<Language, Runtime>();
  const running = new Map<string, RunningBot>();
  const logs: string[] = [];
  let printed = 0;
  let usedBeforeRestart = 0;

  const languageOf = (choice: string): Language => codes[choice].language ?? "javascript";
  const budgetUsed = (): number =>
    Math.max(usedBeforeRestart, ...[...runtimes.values()].map((each) => each.budgetUsed()));

  function print(line: string): void {
    if (++printed <= BOT_LIMITS.logLines) logs.push(line.slice(0, BOT_LIMITS.logLineLength));
    else if (printed === BOT_LIMITS.logLines + 1) logs.push(`(The log ends here, after ${BOT_LIMITS.logLines} lines.)`);
  }

  async function restart(isNewRun = false): Promise<void> {
    if (isNewRun) printed = 0;
    usedBeforeRestart = budgetUsed();
    running.clear();
    for (const language of new Set(Object.keys(codes).map(languageOf)))
      runtimes.set(language, await RUNTIMES[language](thread));
  }

  await restart();
  return {
    start(choice, functionName, seed, seat = 0, glue) {
      const key = `${choice} ${seed} ${seat}`;
      const runtime = runtimes.get(languageOf(choice)) as Runtime;
      const bot =
        running.get(key) ??
        runtime.start(programOf(codes[choice], functionName, glue), { random: seeded(seed, seat), print });
      running.set(key, bot);
      return bot;
    },
    runRules: rulesRunner(thread),
    restart,
    takeLogs: () => logs.splice(0),
    budgetUsed,
  };
}
