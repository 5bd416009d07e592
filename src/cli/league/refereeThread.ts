// A thread that plays one fixture at a time.
import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { playTask } from "../../league/play/task";
import type { Task } from "../../league/results";
import type { RefereeMessage } from "./referee";
import { connect } from "./snakeServer";

const wasm = new WebAssembly.Module(
  readFileSync(new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"))),
);
const post = (message: RefereeMessage): void => parentPort?.postMessage(message);

parentPort?.on("message", async (task: Task) => {
  post(await playTask(task, { pulse: post, wasm, connect: (url) => connect(url, workerData) }));
});
