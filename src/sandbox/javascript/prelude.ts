/**
 * Runs inside the interpreter before a bot's code. Given the host's `print`, `random` and `remaining`, it sets up the bot's globals,
 * and returns the function through which the host calls the bot with JSON. The answer is text that starts with its
 * kind (`n`umber, `s`tring or `?`), made without any function that the bot could have replaced.
 */
export const PRELUDE = `(print, random, remaining) => {
  const { parse, stringify } = JSON;
  const show = (value) => {
    if (typeof value === "function") return "a function";
    if (value instanceof Promise) return "a promise";
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try { return stringify(value); } catch { return String(value); }
  };
  const log = (...values) => print(values.map(show).join(" "));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };
  Math.random = random;
  globalThis.remaining = remaining;
  let bound = [];
  return (bot, json) => {
    if (!bot) { bound = [parse(json)]; return "?"; }
    const result = bot(...parse(json), ...bound);
    if (typeof result === "string") return "s" + result;
    return typeof result === "number" && result - result === 0 ? "n" + result : "?" + show(result);
  };
}`;
