import { readFile } from "node:fs/promises";
import type { Language } from "../games/bot";

const FILES: Record<Language, string> = { javascript: "@jitl/quickjs-wasmfile-release-sync/wasm" };
const compiled: Partial<Record<Language, Promise<WebAssembly.Module>>> = {};

export function interpreterOf(language: Language): Promise<WebAssembly.Module> {
  compiled[language] ??= readFile(new URL(import.meta.resolve(FILES[language]))).then(WebAssembly.compile);
  return compiled[language];
}
