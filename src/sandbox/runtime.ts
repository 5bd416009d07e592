// What the sandbox asks of a language.
import type { Random } from "../common/random";
import type { Budget, Glue, RunningBot } from "../games/bot";
import type { Interpreters } from "./interpreters";

/** What a runtime needs of the thread that it runs on. */
export interface Thread {
  /** To be called a few times a second, for as long as a running bot can still be interrupted. */
  pulse(): void;
  /** Without them there is no Python, and each sandbox finds and compiles its own JavaScript. */
  readonly interpreters?: Interpreters;
}

export interface Program {
  /** The student's files by their paths, and the path of the one to run. */
  readonly files: Readonly<Record<string, string>>;
  readonly main: string;
  /** The game's `Glue`, in this language. */
  readonly glue?: { readonly source: string; readonly beside: NonNullable<Glue["beside"]> };
  /** Faults are told under this name. */
  readonly name: string;
  readonly functionName: string;
  /** One call's budget, in the steps that `BOT_LIMITS.callSteps` counts. */
  readonly callSteps: number;
  readonly askBudget?: Budget;
}

/** All that a bot can reach outside itself. */
export interface Host {
  readonly random: Random;
  print(line: string): void;
}

/** One language's bots in one sandbox. It is thrown away whole. */
export interface Runtime {
  /** Runs the program's top level. Any fault in the code, now or in a call, is a `BotError`. */
  start(program: Program, host: Host): RunningBot;
  /** The largest share of one call's budget that any call has used, from 0 to 1. */
  budgetUsed(): number;
}
