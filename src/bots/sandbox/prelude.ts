/**
 * Runs inside the interpreter before a bot's code. Given the host's `print` and `random`, it sets up the bot's globals,
 * and returns the function through which the host calls the bot with JSON and gets JSON back.
 */
export const PRELUDE = `(print, random) => {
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
  let bound = [];
  return (bot, json) => {
    if (!bot) { bound = [parse(json)]; return "0"; }
    const result = bot(...parse(json), ...bound);
    return stringify(typeof result === "string" || Number.isFinite(result) ? result : { shown: show(result) });
  };
}`;
