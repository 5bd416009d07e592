import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { probe } from "./probe";

const COMMAND = fileURLToPath(new URL("../../dist/cli/bin.cjs", import.meta.url));

/** Loaded into the command's process, to write its peak memory in KiB to a pipe of its own as it ends. */
const PEAK_REPORTER = probe(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(peakKiB())));
`);

/** Runs the command in a new process, timed from outside, so that start-up counts. */
export function cold(words, input = "", env = {}) {
  const start = performance.now();
  const { output, stdout, stderr, status } = spawnSync(
    process.execPath,
    ["--import", PEAK_REPORTER, COMMAND, ...words],
    {
      input,
      encoding: "utf8",
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      maxBuffer: 2 ** 28,
      env: { ...process.env, ...env },
    },
  );
  return { stdout, stderr, status, seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 };
}
