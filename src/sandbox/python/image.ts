// Python takes seconds to start, so the build starts it once and keeps its memory. Every bot begins as a copy of that,
// which also makes addresses, and so the order of any set, the same on every machine.
//
// An image is gzipped. As 32-bit numbers, it holds the size of the memory in pages, the length of the interpreter's
// code, the count of the pages that starting changed, and their numbers. Then come those pages, the code, and the
// standard library's zip.
import { PAGE_BYTES } from "./interpreter";

export interface Image<Code = WebAssembly.Module> {
  readonly code: Code;
  readonly size: number;
  readonly pages: ReadonlyMap<number, Uint8Array>;
  readonly library: Uint8Array;
}

export function makeImage({ code, size, pages, library }: Image<Uint8Array>): Uint8Array[] {
  const numbers = Uint32Array.of(size, code.length, pages.size, ...pages.keys());
  return [new Uint8Array(numbers.buffer), ...pages.values(), code, library];
}

export async function parseImage(gzipped: Uint8Array<ArrayBuffer>): Promise<Image> {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(stream).arrayBuffer();
  const [size, codeBytes, count] = new Uint32Array(buffer, 0, 3);
  const startOf = (index: number): number => 4 * (3 + count) + index * PAGE_BYTES;
  const numbers = [...new Uint32Array(buffer, 12, count)];
  return {
    code: await WebAssembly.compile(new Uint8Array(buffer, startOf(count), codeBytes)),
    size,
    pages: new Map(numbers.map((page, index) => [page, new Uint8Array(buffer, startOf(index), PAGE_BYTES)])),
    library: new Uint8Array(buffer, startOf(count) + codeBytes),
  };
}

export function restore({ size, pages }: Image, memory: WebAssembly.Memory): void {
  memory.grow(size - memory.buffer.byteLength / PAGE_BYTES);
  const bytes = new Uint8Array(memory.buffer);
  for (const [page, content] of pages) bytes.set(content, page * PAGE_BYTES);
}
