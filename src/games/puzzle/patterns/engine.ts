// The way into the WebAssembly of wasm/. Each set of tables lives in an engine of its own.

import { instantiate, PAGE_BYTES } from "../../../common/wasm";
import { IMAGE } from "./layout";
import { WASM } from "./wasmBytes";

interface Exports {
  spreadViews(): void;
  advance(bound: number, quota: number): number;
  parentOf(node: number, depth: number): number;
  withPhase(reading: number, blank: number, group: number): number;
  wholeValue(reading: number, blank: number, group: number): number;
  fold(sum: bigint, start: number, end: number): bigint;
}

export interface Engine extends Exports {
  /** All of its memory, in bytes and in words. */
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  /** The part that holds the tables. */
  readonly image: Uint8Array;
}

export function createEngine(imageLength: number): Engine {
  const { exports, buffer } = instantiate<Exports>(WASM, IMAGE + imageLength);
  const bytes = new Uint8Array(buffer);
  return { ...exports, bytes, words: new Int32Array(buffer), image: bytes.subarray(IMAGE, IMAGE + imageLength) };
}

export function checksumOf({ fold, image }: Engine): string {
  const end = IMAGE + image.length;
  let sum = 0n;
  // A page at a time, since a call that has begun in quickly compiled code stays in it.
  for (let at = IMAGE; at < end; at += PAGE_BYTES) sum = fold(sum, at, Math.min(end, at + PAGE_BYTES));
  return BigInt.asUintN(64, sum).toString(16).padStart(16, "0");
}
