import { seeded } from "../common/random";
import { BOT_LIMITS, type Bots, type Glue, type Language, type RunningBot, type Source } from "../games/bot";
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
  const texts = Object.entries({ ...folder?.files, [main]: source });
  const files = Object.fromEntries(texts.map(([path, text]) => [path, text.replace(/^\ufeff/, "")]));
  const glueSource = glue?.sources[language];
  const glued = glueSource === undefined ? undefined : { source: glueSource, beside: glue?.beside ?? {} };
  return { name, functionName, callSteps, main, files, glue: glued };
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

  async function restart(): Promise<void> {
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
    restart,
    takeLogs: () => logs.splice(0),
    budgetUsed,
  };
}
