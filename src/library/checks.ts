// A caller may have no type checker, so what it passes is checked here, and a fault is thrown with its cause.
import type { Result } from "../common/result";

function shown(value: unknown): string {
  return typeof value === "number" ? `${value}` : (JSON.stringify(value) ?? `${value}`).slice(0, 80);
}

export function refuse(what: string, wanted: string, value: unknown): never {
  throw new TypeError(`${what} must be ${wanted}, not ${shown(value)}.`);
}

export function unwrapped<Value>(result: Result<Value>, what: string): Value {
  if (result.ok) return result.value;
  throw new TypeError(`${what}: ${result.error}`);
}

/** An option's values, or the least whole number that it takes, or that it is checked elsewhere. */
type Allowed = readonly (string | boolean)[] | number | "any";

export function checkOptions(options: object, allowed: Readonly<Record<string, Allowed>>): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(allowed, name)) refuse("An option", `one of ${Object.keys(allowed).join(", ")}`, name);
    const rule = allowed[name];
    if (value === undefined || rule === "any") continue;
    if (typeof rule !== "number") {
      if (!rule.includes(value)) refuse(name, `one of ${rule.join(", ")}`, value);
    } else if (!(value >= rule && (Number.isInteger(value) || value === Infinity))) {
      refuse(name, `a whole number of ${rule} or more`, value);
    }
  }
}

export function checkFunctions(what: string, holder: object, names: readonly string[]): void {
  for (const name of names) {
    const member = (holder as Record<string, unknown> | undefined)?.[name];
    if (typeof member !== "function") refuse(`${what}.${name}`, "a function", member);
  }
}

export const BUDGET_OPTIONS = { maxNodes: 1, shouldStop: "any" } as const;
