import javascript from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import python from "../../dist/python.image?url";
import { type Interpreters, interpretersFrom } from "../sandbox/interpreters";
import type { Signal } from "./protocol";

type Bytes = Uint8Array<ArrayBuffer>;

const post = (signal: Signal): void => postMessage(signal);
const bytesOf = async (source: Response | Blob): Promise<Bytes> => new Uint8Array(await source.arrayBuffer());

async function downloadPython(): Promise<Blob> {
  try {
    post({ signal: "loading", percent: 0 });
    const { ok, body, headers } = await fetch(python);
    if (!ok || !body) throw new Error();
    const size = Number(headers.get("Content-Length")) || Infinity;
    const reader = body.getReader();
    const parts: Bytes[] = [];
    let loaded = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      loaded += part.value.length;
      post({ signal: "loading", percent: Math.min(100, Math.floor((100 * loaded) / size)) });
    }
    return new Blob(parts);
  } catch {
    throw new Error("Python could not be loaded. Its first use needs a connection.");
  } finally {
    post({ signal: "loading" });
  }
}

/** Over plain HTTP, or where storage is blocked or full, only the browser's ordinary cache keeps it. */
async function readPython(): Promise<Bytes> {
  const cache = await globalThis.caches?.open("python").catch(() => undefined);
  const kept = await cache?.match(python);
  if (kept) return bytesOf(kept);
  const image = await downloadPython();
  for (const older of (await cache?.keys()) ?? []) await cache?.delete(older);
  await cache?.put(python, new Response(image)).catch(() => {});
  return bytesOf(image);
}

/** They are not compiled as they stream in, which would need the host to send the right type. */
export const interpreters: Interpreters = interpretersFrom(async (language) => {
  if (language === "javascript") return bytesOf(await fetch(javascript));
  // A league's workers all ask at once, and one download will do.
  const mayLock = await navigator.locks?.query().catch(() => undefined);
  return mayLock ? navigator.locks.request("python", readPython) : readPython();
});
