import type { BotCode } from "../games/bot";
import type { JobName } from "./jobs/table";

export interface Request {
  readonly id: number;
  readonly name: JobName;
  readonly input: unknown;
  /** The code of each user's bot that the input chooses. */
  readonly bots: Readonly<Record<string, BotCode>>;
}

export interface Fault {
  readonly message: string;
  /** In a user's code. */
  readonly line?: number;
  /** The last of what the bots had printed. */
  readonly logs?: readonly string[];
  /** Whether the same request might work on another try. */
  readonly isTransient?: boolean;
}

export type Ending<Result> =
  | { readonly kind: "done"; readonly result: Result; readonly budgetUsed?: number }
  | { readonly kind: "stopped" }
  | { readonly kind: "failed"; readonly fault: Fault };

/** One worker, as the page sees it. */
export interface Channel {
  readonly isOpen: boolean;
  run(request: Request, onProgress: (progress: unknown) => void): Promise<Ending<unknown>>;
  stop(id: number): void;
  /** Ends the worker, and its jobs as stopped. */
  close(): void;
}

/** All jobs without users' bots share one worker, and so its tables. A sandbox is always a new one. */
export type Connect = (kind: "shared" | "sandbox") => Channel;

/** Called through comlink. */
export interface WorkerApi {
  run(request: Request): Promise<Ending<unknown>>;
  stop(id: number): void;
}

/** Posted beside comlink's messages. A `pulse` says that a bot is about to run, and `loading` how much of Python has come, until it comes without. */
export type Signal =
  | { readonly signal: "progress"; readonly request: number; readonly progress: unknown }
  | { readonly signal: "pulse" }
  | { readonly signal: "loading"; readonly percent?: number };

/** Told how much of Python has come, and told nothing once that is over. */
export type OnLoading = (percent?: number) => void;
