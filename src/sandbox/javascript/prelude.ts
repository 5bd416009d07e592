// What runs inside the interpreter before a bot's code.

const CONSOLE = `
  const show = (value) => {
    if (typeof value === "function") return "a function";
    if (value instanceof Promise) return "a promise";
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try { return stringify(value); } catch { return String(value); }
  };
  const log = (...values) => print(values.map(show).join(" "));
  const timers = new Map();
  const counts = new Map();
  const timeLog = (label = "default") => log(label + ":", (now() - timers.get(label)).toFixed(1), "ms");
  const ignore = () => {};
  globalThis.console = {
    log, info: log, warn: log, error: log, debug: log, trace: log, dir: log, table: log, group: log,
    groupEnd: ignore, clear: ignore,
    assert: (holds, ...values) => holds || log("Assertion failed:", ...values),
    count: (label = "default") => log(label + ":", counts.set(label, (counts.get(label) ?? 0) + 1).get(label)),
    time: (label = "default") => void timers.set(label, now()),
    timeLog, timeEnd: timeLog,
  };`;

const STRUCTURED_CLONE = `
  function clone(value, seen) {
    if (typeof value === "function" || typeof value === "symbol")
      throw Object.assign(new Error("a " + typeof value + " could not be cloned"), { name: "DataCloneError" });
    if (typeof value !== "object" || value === null) return value;
    let copy = seen.get(value);
    if (copy) return copy;
    if (Array.isArray(value)) {
      seen.set(value, copy = value.slice());
      for (let at = 0; at < copy.length; at++) if (typeof copy[at] === "object") copy[at] = clone(copy[at], seen);
    } else if (value instanceof Map) {
      seen.set(value, copy = new Map());
      for (const [key, each] of value) copy.set(clone(key, seen), clone(each, seen));
    } else if (value instanceof Set) {
      seen.set(value, copy = new Set());
      for (const each of value) copy.add(clone(each, seen));
    } else if (value instanceof Date || value instanceof RegExp) seen.set(value, copy = new value.constructor(value));
    else if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) seen.set(value, copy = value.slice());
    else {
      seen.set(value, copy = {});
      for (const key of Object.keys(value)) copy[key] = clone(value[key], seen);
    }
    return copy;
  }
  globalThis.structuredClone = (value) => clone(value, new Map());`;

/** A loaded file is its \`exports\`, and the \`lookUp\` of its top level. */
const FILES = `
  const loaded = new Map();
  const requireIn = (from) => (specifier) => load(resolve(from, String(specifier))).exports;
  function load(path) {
    if (loaded.has(path)) return loaded.get(path);
    const file = { exports: {} };
    loaded.set(path, file);
    const made = evaluate(path);
    if (typeof made === "function") file.lookUp = made(file, file.exports, requireIn(path));
    else Object.assign(file, { exports: made, lookUp: made.lookUp$ });
    return file;
  }
  globalThis.require$ = (path) => load(path).exports;
  const globally = eval;
  function prepareScript(path, names) {
    const file = { exports: {}, lookUp: (name) => globally("typeof " + name) === "undefined" ? undefined : globally(name) };
    loaded.set(path, file);
    const all = { module: file, exports: file.exports, require: requireIn(path) };
    for (const name of names) globalThis[name] = all[name];
  }
  const find = ({ lookUp, exports }, name) => lookUp(name) ?? exports?.[name] ?? exports?.default?.[name];
  const namesOf = (path) => {
    const file = load(path);
    return new Proxy({}, { get: (_, name) => typeof name === "string" ? find(file, name) : undefined });
  };`;

/**
 * Given the host's functions, it sets up the bot's globals and returns the function that takes the host's orders as
 * JSON. The answer to a call is text that starts with its kind (`n`umber, `s`tring or `?`), made without any function
 * that the bot could have replaced.
 */
export const PRELUDE = `(print, random, remaining, now, resolve, evaluate) => {
  const { parse, stringify } = JSON;
  ${CONSOLE}
  ${STRUCTURED_CLONE}
  ${FILES}
  Math.random = random;
  globalThis.remaining = remaining;
  globalThis.performance = { now };
  let top, bot;
  let bound = [];
  const orders = {
    prepareScript,
    load(main, beside, gluePath) {
      const given = beside.map(namesOf);
      top = load(main);
      if (gluePath) top = { lookUp: evaluate(gluePath)(namesOf(main), ...given) };
    },
    choose(name) {
      bot = [find(top, name), top.exports?.default, top.exports].find((each) => typeof each === "function");
      return bot ? "found" : "";
    },
    bind(value) { bound = [value]; },
    ask: (name, values) => stringify(find(top, name)(...values)),
    call(values) {
      const result = bot(...values, ...bound);
      if (typeof result === "string") return "s" + result;
      return typeof result === "number" && result - result === 0 ? "n" + result : "?" + show(result);
    },
  };
  return (json) => {
    const order = parse(json);
    return orders[order[0]](order[1], order[2], order[3]) ?? "null";
  };
}`;
