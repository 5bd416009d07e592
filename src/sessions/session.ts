import type { Job } from "../search/job";

/** A challenge's server: lines in, text out. */
export interface Server {
  readonly greeting: string;
  /** The player's name, once given. */
  readonly name: string;
  answer(line: string): Answer;
  /** The last words when time has run out. */
  timeOut(reason: string): string;
}

export interface Answer {
  readonly text: string;
  /** More text, to send in a write of its own after `PAUSE_MS`. */
  readonly afterPause?: string;
  /** Whether the line was valid input, which keeps the session from idling out. */
  readonly isValid: boolean;
  /** Ends the session, and says how for the host's log. It never holds the flag. */
  readonly outcome?: string;
}

/** A known client reads the match's help with one `recv` and throws it away, so round 1 must not arrive with it. */
export const PAUSE_MS = 250;

export const SHUTTING_DOWN = "The server is shutting down.";

const TIME_IS_UP = "Time is up: ";

export function timeIsUp(reason: string): string {
  return `${TIME_IS_UP}${reason}.`;
}

/** Whether a line is our server ending a session early, after which a new one may well succeed. */
export function isDismissal(line: string): boolean {
  return line === SHUTTING_DOWN || line.startsWith(TIME_IS_UP);
}

/** A challenge's player. It throws a `ProtocolError` at a line that makes no sense. */
export interface Client<Result> {
  /** What to send in reply to one line, which is often nothing. */
  hear(line: string): Job<unknown, string>;
  readonly progress: { readonly done: number; readonly total: number };
  readonly isFinished: boolean;
  /** Whether `result` stands if the server hangs up now. */
  readonly hasResult: boolean;
  readonly result: Result;
}

export class ProtocolError extends Error {}
