// Larger values in a link: JSON, deflated, in URL-safe base 64, after a checksum of that text and a dot.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { fail, ok, type Result } from "../../games/result";

/** A few bytes can inflate to gigabytes, so no more than this is ever unpacked. */
const MAX_BYTES = 32 * 1024 * 1024;

export function pack(value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)));
  const text = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${checksum(text)}.${text}`;
}

export function unpack<Value>(schema: v.GenericSchema<unknown, Value>, packed: string): Result<Value> {
  const [sum, text = ""] = packed.split(".");
  if (sum !== checksum(text)) return fail("the data is cut off or was edited.");
  try {
    const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Deflate cannot shrink anything more than 1,032 times.
    const out = new Uint8Array(Math.min(MAX_BYTES, bytes.length * 1032));
    return ok(v.parse(schema, JSON.parse(strFromU8(inflateSync(bytes, { out })))));
  } catch {
    return fail("the data is damaged or too large.");
  }
}

function checksum(text: string): string {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 65599) + text.charCodeAt(at)) >>> 0;
  return sum.toString(36);
}
