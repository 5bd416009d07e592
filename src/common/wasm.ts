/** Every host has it, but the language's own types leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: object };
};

export const PAGE_BYTES = 65_536;
const compiled = new WeakMap<readonly number[], object>();

/** Starts a module that `src/tasks/wasm.js` has compiled, with a memory of its own. */
export function instantiate<Exports>(
  code: readonly number[],
  bytes: number,
): { exports: Exports; buffer: ArrayBuffer } {
  const module = compiled.get(code) ?? new WebAssembly.Module(Uint8Array.from(code));
  compiled.set(code, module);
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  return { exports: new WebAssembly.Instance(module, { env: { memory } }).exports as Exports, buffer: memory.buffer };
}
