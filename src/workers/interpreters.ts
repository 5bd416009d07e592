import javascript from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import python from "../../dist/python.image?url";
import { type Interpreters, interpretersFrom } from "../sandbox/interpreters";

const ADDRESSES = { javascript, python };

/** They are not compiled as they stream in, which would need the host to send the right type. */
export const interpreters: Interpreters = interpretersFrom(
  async (language) => new Uint8Array(await (await fetch(ADDRESSES[language])).arrayBuffer()),
);
