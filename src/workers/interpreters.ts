import javascript from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import type { Language } from "../games/bot";

const ADDRESSES: Record<Language, string> = { javascript };
const compiled: Partial<Record<Language, Promise<WebAssembly.Module>>> = {};

/** It is not compiled as it streams in, which would need the host to send the right type. */
export function interpreterOf(language: Language): Promise<WebAssembly.Module> {
  compiled[language] ??= fetch(ADDRESSES[language]).then(async (response) =>
    WebAssembly.compile(await response.arrayBuffer()),
  );
  return compiled[language];
}
