import { BOT_LIMITS, BotError } from "../bot";

export const BOT_FILE = "bot.js";

export const OUT_OF_MEMORY = `ran out of its ${BOT_LIMITS.memoryBytes / 2 ** 20} MB of memory.`;
export const TOO_DEEP = "called functions too deeply. Does a recursion never end?";

/** Words for what a bot threw, given as the interpreter dumps it. */
export function faultOf(botName: string, thrown: unknown): BotError {
  const { name, message, stack } = Object(thrown) as Partial<Error>;
  const digits = new RegExp(`${BOT_FILE}:(\\d+)`).exec(String(stack))?.[1];
  const line = digits ? Number(digits) : undefined;
  const fault = (what: string): BotError =>
    new BotError(`${botName}${line ? `, line ${line},` : ""} ${what.slice(0, BOT_LIMITS.logLineLength)}`, line);

  if (name === "InternalError" && message === "interrupted") {
    return fault(`took more than ${BOT_LIMITS.callMs / 1000} s for one call. Does a loop never end?`);
  }
  if (message === "stack overflow") return fault(TOO_DEEP);
  // With no memory left even for an error, the interpreter throws null.
  if (message === "out of memory" || thrown === null || thrown === "") return fault(OUT_OF_MEMORY);
  if (name === "SyntaxError") return fault(`has a syntax error: ${message}`);
  return fault(`threw ${message === undefined ? JSON.stringify(thrown) : `${name}: ${message}`}`);
}
