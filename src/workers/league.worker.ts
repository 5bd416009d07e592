// A referee. It posts the seat whose code runs, as a pulse, and then the result or why it could not play.
import wasmUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { playTask } from "../league/play/task";
import type { Task } from "../league/results";

let interpreter: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
}

addEventListener("message", async ({ data: task }: MessageEvent<Task>) => {
  try {
    if (task.seats.some(({ entrant }) => entrant.kind === "code")) interpreter ??= compile();
    postMessage(await playTask(task, { pulse: (seat) => postMessage(seat ?? -1), wasm: await interpreter }));
  } catch (error) {
    postMessage(error instanceof Error ? error.message : String(error));
  }
});
