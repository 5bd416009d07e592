const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** A number as WebAssembly writes it: seven bits a byte, the lowest first. */
function encoded(number: number): number[] {
  return number < 128 ? [number] : [128 | (number & 127), ...encoded(number >>> 7)];
}

/** A WebAssembly module with only these exports. Each of Pyodide's thousands costs time in every new instance. */
export function trimExports(module: Buffer, kept: readonly string[]): Buffer<ArrayBuffer> {
  let at = HEADER_BYTES;
  function readNumber(): number {
    const byte = module[at++];
    return byte < 128 ? byte : (byte & 127) + 128 * readNumber();
  }

  while (module[at++] !== EXPORT_SECTION) {
    const size = readNumber();
    at += size;
  }
  const before = module.subarray(0, at);
  readNumber();
  const entries: Buffer[] = [];
  for (let left = readNumber(); left > 0; left--) {
    const start = at;
    const length = readNumber();
    const name = module.toString("utf8", at, at + length);
    // Its kind and its index follow.
    at += length + 1;
    readNumber();
    if (kept.includes(name)) entries.push(module.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(encoded(entries.length)), ...entries]);
  return Buffer.concat([before, Buffer.from(encoded(section.length)), section, module.subarray(at)]);
}
