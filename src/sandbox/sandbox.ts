import { seeded } from "../common/random";
import { BOT_LIMITS, type Bots, type Language, type RunningBot, type Source } from "../games/bot";
import { loadJavaScript } from "./javascript/runtime";
import type { Runtime, Thread } from "./runtime";

const RUNTIMES: Record<Language, (thread: Thread) => Promise<Runtime>> = { javascript: loadJavaScript };

/** Users' bots by their choices, each in the runtime of its language. */
export async function createSandbox(
  codes: Readonly<Record<string, Source & { readonly name: string; readonly callSteps?: number }>>,
  thread: Thread,
): Promise<Bots> {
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
    start(choice, functionName, seed, seat = 0) {
      const key = `${choice} ${seed} ${seat}`;
      const runtime = runtimes.get(languageOf(choice)) as Runtime;
      const bot =
        running.get(key) ??
        runtime.start(
          { callSteps: BOT_LIMITS.callSteps, ...codes[choice], functionName },
          { random: seeded(seed, seat), print },
        );
      running.set(key, bot);
      return bot;
    },
    restart,
    takeLogs: () => logs.splice(0),
    budgetUsed,
  };
}
