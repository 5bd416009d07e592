import { BOT_LIMITS, BotError } from "../../games/bot";

export const BOT_FILE = "bot.js";

export const OUT_OF_MEMORY = `ran out of its ${BOT_LIMITS.memoryBytes / 2 ** 20} MB of memory.`;
export const TOO_DEEP = "called functions too deeply. Does a recursion never end?";

/** It has no line: the interpreter knows only where the last function was called, which is seldom in the loop. */
export function outOfBudget(botName: string): BotError {
  return new BotError(`${botName} ran out of its budget for one call. Does a loop never end?`, undefined, true);
}

/** Blames the innermost line of the bot in a stack trace, if there is one. */
export function faultAt(botName: string, what: string, stack?: string): BotError {
  const digits = new RegExp(`${BOT_FILE}:(\\d+)`).exec(String(stack))?.[1];
  const line = digits ? Number(digits) : undefined;
  const message = `${botName}${line ? `, line ${line},` : ""} ${what.slice(0, BOT_LIMITS.logLineLength)}`;
  return new BotError(message, line, what === OUT_OF_MEMORY);
}

export interface Circumstances {
  readonly isParsing: boolean;
  readonly hasRunOutOfMemory: boolean;
}

/** Words for what a bot threw, given as the interpreter dumps it. */
export function faultOf(botName: string, thrown: unknown, { isParsing, hasRunOutOfMemory }: Circumstances): BotError {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const fault = (what: string): BotError => faultAt(botName, what, stack);

  if (isParsing) return fault(`has a syntax error: ${message}`);
  if (name === "InternalError" && message === "stack overflow") return fault(TOO_DEEP);
  if (name === "InternalError" && message === "out of memory") return fault(OUT_OF_MEMORY);
  // With no memory left even for an error, the interpreter throws null, or cannot say what it threw.
  if (hasRunOutOfMemory && (thrown === null || thrown === "")) return fault(OUT_OF_MEMORY);
  if (typeof name === "string" && typeof message === "string") return fault(`threw ${name}: ${message}`);
  return fault(
    `threw ${typeof thrown === "object" || typeof thrown === "string" ? JSON.stringify(thrown) : String(thrown)}`,
  );
}
