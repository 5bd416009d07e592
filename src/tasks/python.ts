// Builds the image that Python bots start from: see src/sandbox/python/image.ts.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { makeImage } from "../sandbox/python/image";
import { EXPORTS, Interpreter, PAGE_BYTES, type Surroundings } from "../sandbox/python/interpreter";
import { trimExports } from "./trimExports";

const FOLDER = "src/sandbox/python";
const OUTPUT = "dist/python.image";
const STAMP = "node_modules/.cache/python-image";

const packaged = (name: string): Buffer<ArrayBuffer> => readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));

function build(): Buffer {
  const code = trimExports(packaged("pyodide.asm.wasm"), EXPORTS);
  const module = new WebAssembly.Module(code);
  const surroundings: Surroundings = {
    library: packaged("python_stdlib.zip"),
    maxBytes: 2 ** 30,
    write: (text) => process.stderr.write(text),
    now: () => 0,
    randomByte: () => 1,
    remaining: () => 1,
    poll: () => false,
  };
  const [fresh, started] = [new Interpreter(module, surroundings), new Interpreter(module, surroundings)];
  started.boot(readFileSync(`${FOLDER}/driver.py`, "utf8"));

  const size = started.memory.buffer.byteLength / PAGE_BYTES;
  fresh.memory.grow(size - fresh.memory.buffer.byteLength / PAGE_BYTES);
  const pageOf = ({ memory }: Interpreter, page: number): Buffer =>
    Buffer.from(memory.buffer, page * PAGE_BYTES, PAGE_BYTES);
  const pages = new Map<number, Uint8Array>();
  for (let page = 0; page < size; page++) {
    if (!pageOf(started, page).equals(pageOf(fresh, page))) pages.set(page, pageOf(started, page));
  }
  return gzipSync(Buffer.concat(makeImage({ code, size, pages, library: surroundings.library })));
}

const hash = createHash("sha256").update(packaged("package.json"));
for (const name of ["driver.py", "image.ts", "interpreter.ts", "system.ts"])
  hash.update(readFileSync(`${FOLDER}/${name}`));
const stamp = hash.digest("hex");

if (!existsSync(OUTPUT) || !existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp) {
  for (const folder of ["dist", "node_modules/.cache"]) mkdirSync(folder, { recursive: true });
  writeFileSync(OUTPUT, build());
  writeFileSync(STAMP, stamp);
}
