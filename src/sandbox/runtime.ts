// What the sandbox asks of a language.
import type { Random } from "../common/random";
import type { Language, RunningBot, Source } from "../games/bot";

/** What a runtime needs of the thread that it runs on. */
export interface Thread {
  /** To be called a few times a second, for as long as a running bot can still be interrupted. */
  pulse(): void;
  /** An interpreter's code, compiled once for all the thread's sandboxes. Without it, each finds and compiles its own. */
  interpreterOf?(language: Language): Promise<WebAssembly.Module>;
}

export interface Program extends Source {
  /** Faults are told under this name. */
  readonly name: string;
  readonly functionName: string;
  /** One call's budget, in the steps that `BOT_LIMITS.callSteps` counts. */
  readonly callSteps: number;
}

/** All that a bot can reach outside itself. */
export interface Host {
  readonly random: Random;
  print(line: string): void;
}

/** One interpreter. Its bots share its memory, and it is thrown away whole. */
export interface Runtime {
  /** Runs the program's top level. Any fault in the code, now or in a call, is a `BotError`. */
  start(program: Program, host: Host): RunningBot;
  /** The largest share of one call's budget that any call has used, from 0 to 1. */
  budgetUsed(): number;
}
