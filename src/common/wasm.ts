/** Every host has it, but the language's own types leave it out. */
declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: object };
};

export const PAGE_BYTES = 65_536;
const compiled = new WeakMap<readonly number[], object>();

/** The build has checked our modules, so one that is not valid here uses what this host lacks. */
function compile(bytes: Uint8Array): object {
  if (typeof WebAssembly === "object" && WebAssembly.validate(bytes)) return new WebAssembly.Module(bytes);
  throw new Error(
    "the solver needs WebAssembly with SIMD, which is missing or switched off here. On an x86 processor, SIMD needs SSE4.1.",
  );
}

/** Starts a module that `src/tasks/wasm.js` has compiled, with a memory of its own. */
export function instantiate<Exports>(
  code: readonly number[],
  bytes: number,
): { exports: Exports; buffer: ArrayBuffer } {
  const module = compiled.get(code) ?? compile(Uint8Array.from(code));
  compiled.set(code, module);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  return { exports: new WebAssembly.Instance(module, { env: { memory } }).exports as Exports, buffer: memory.buffer };
}
