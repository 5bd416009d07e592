import { readFile } from "node:fs/promises";
import { type Interpreters, interpretersFrom } from "../sandbox/interpreters";

const ADDRESSES = {
  javascript: () => import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
  // This path leads there from the sources and from the built command alike.
  python: () => new URL(/* @vite-ignore */ "../../dist/python.image", import.meta.url).href,
};

export const interpreters: Interpreters = interpretersFrom((language) => readFile(new URL(ADDRESSES[language]())));
