// Larger values in a link: JSON, deflated, in URL-safe base 64, after a checksum of that text and a dot.
import { DecodeUTF8, deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import type * as v from "valibot";
import { fail, ok, type Result } from "../result";
import { parseWith } from "./document";
import { createGauge } from "./gauge";

// Browsers and Node both have these two, but this layer is checked without the types of either.
declare function btoa(bytes: string): string;
declare function atob(text: string): string;

/** A few bytes can inflate to gigabytes, so no more than this is ever unpacked. */
const MAX_MIB = 32;
const MAX_VALUES = 4_000_000;
/** Deflate shrinks nothing more than 1,032 times, so a piece gives a megabyte at most. */
const PIECE_BYTES = 1024;

export function pack(value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)));
  const text = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${checksum(text)}.${text}`;
}

export function unpack<Value>(schema: v.GenericSchema<unknown, Value>, packed: string): Result<Value> {
  const [sum, text = ""] = packed.split(".");
  if (sum !== checksum(text)) return fail("the data is cut off or was edited.");
  let json: unknown;
  try {
    const inflated = inflate(strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true));
    if (!inflated.ok) return inflated;
    json = JSON.parse(inflated.value);
  } catch {
    return fail("the data is damaged.");
  }
  return parseWith(schema, json);
}

/** Stops at the first piece that passes a limit. */
function inflate(bytes: Uint8Array): Result<string> {
  const gauge = createGauge(MAX_VALUES);
  let excess: string | undefined;
  let size = 0;
  let text = "";
  const decoder = new DecodeUTF8((piece) => {
    excess ??= gauge(piece);
    text += piece;
  });
  const inflater = new Inflate((piece, isLast) => {
    size += piece.length;
    if (size > MAX_MIB * 2 ** 20) excess ??= `more than ${MAX_MIB} MiB`;
    else decoder.push(piece, isLast);
  });
  for (let at = 0; at < bytes.length && !excess; at += PIECE_BYTES)
    inflater.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return excess ? fail(`the data is too large: it unpacks to ${excess}.`) : ok(text);
}

export function checksum(text: string): string {
  let sum = 1;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 65599) + text.charCodeAt(at)) >>> 0;
  return sum.toString(36);
}
