import type { Language } from "../games/bot";
import { type Image, parseImage } from "./python/image";

/** Each is read and compiled when it is first needed, and once for all a thread's sandboxes. */
export interface Interpreters {
  javascript(): Promise<WebAssembly.Module>;
  python(): Promise<Image>;
}

/** A failure is not kept, as the next try may find the network again. */
function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

export function interpretersFrom(read: (language: Language) => Promise<Uint8Array<ArrayBuffer>>): Interpreters {
  return {
    javascript: once(async () => WebAssembly.compile(await read("javascript"))),
    python: once(async () => parseImage(await read("python"))),
  };
}
