import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";

/**
 * A thread for users' code. Should that ever get past the sandbox's fences to some object of the thread, it can make
 * no code from text, and finds no variable of the environment but one that Node's own client reads.
 */
export function startBotThread(script: URL, workerData: unknown): Worker {
  // It holds for threads that start from now on.
  setFlagsFromString("--disallow-code-generation-from-strings");
  const env = { NODE_TLS_REJECT_UNAUTHORIZED: process.env.NODE_TLS_REJECT_UNAUTHORIZED };
  return new Worker(script, { workerData, env });
}
