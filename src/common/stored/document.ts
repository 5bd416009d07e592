// The one codec for files and for what the browser stores: JSON that names its format and its version.
import * as v from "valibot";
import { fail, ok, type Result } from "../result";
import { createGauge } from "./gauge";

export interface Format<Value> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** How each earlier version is read and brought up to this one. */
  readonly earlier?: Readonly<Record<number, v.GenericSchema<unknown, Value>>>;
}

export function makeDocument<Value extends object>({ name, version }: Format<Value>, value: Value): string {
  return `${JSON.stringify({ format: `plyground-${name}`, version, ...value })}\n`;
}

/** `isNewer` tells data that is sound but from a later release, which must be left as it is. */
export function parseDocument<Value>(format: Format<Value>, text: string): Result<Value> & Partial<{ isNewer: true }> {
  const excess = createGauge()(text);
  if (excess) return fail(`it is too large: it holds ${excess}.`);
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return fail("it is not whole JSON, so it may be cut off or damaged.");
  }
  if (json?.format !== `plyground-${format.name}`) return fail(`it is not a plyground ${format.name}.`);
  if (typeof json.version === "number" && json.version > format.version) {
    return { ...fail(`it was made by a newer plyground (${format.name} version ${json.version}).`), isNewer: true };
  }
  const schemas = { ...format.earlier, [format.version]: format.schema };
  const schema = typeof json.version === "number" && schemas[json.version];
  if (!schema) return fail("its version is missing or unknown.");
  return parseWith(schema, json);
}

/** Stops at the first fault, and names its place. */
export function parseWith<Value>(schema: v.GenericSchema<unknown, Value>, json: unknown): Result<Value> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const place = v.getDotPath(issue)?.slice(0, 60);
  return fail(`it is damaged${place ? ` at ${place}` : ""}: ${issue.message.slice(0, 120)}.`);
}
