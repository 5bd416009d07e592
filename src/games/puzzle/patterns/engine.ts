// The way into the WebAssembly of wasm/. Each set of tables lives in an engine of its own.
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

/** Every host has it, but the language's own types leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE = 65_536;

let compiled: object | undefined;

export function createEngine(imageLength: number): Engine {
  compiled ??= new WebAssembly.Module(Uint8Array.from(WASM));
  const memory = new WebAssembly.Memory({ initial: Math.ceil((IMAGE + imageLength) / PAGE) });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  const bytes = new Uint8Array(memory.buffer);
  return { ...exports, bytes, words: new Int32Array(memory.buffer), image: bytes.subarray(IMAGE, IMAGE + imageLength) };
}

export function checksumOf({ fold, image }: Engine): string {
  const end = IMAGE + image.length;
  let sum = 0n;
  // A page at a time, since a call that has begun in quickly compiled code stays in it.
  for (let at = IMAGE; at < end; at += PAGE) sum = fold(sum, at, Math.min(end, at + PAGE));
  return BigInt.asUintN(64, sum).toString(16).padStart(16, "0");
}
