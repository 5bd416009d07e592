// The built server for benchmarks, with a probe in its process that reports its memory.
import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { probe } from "./probe";

const PROBE = probe(`
  process.on("message", () => {
    gc();
    process.send({ heap: process.memoryUsage().heapUsed / 1e6, peak: peakKiB() * 1024 / 1e6 });
  }).on("disconnect", () => process.exit());
  // An open channel would keep the server from ending when it is told to.
  process.channel.unref();
`);

/** Gives `use` the ports and `memory()`, which tells the live heap and the peak resident size in MB. */
export async function withServer(flags, use) {
  const ports = ["--port", "--match-port", "--puzzle-port", "--snake-port"].flatMap((flag) => [flag, "0"]);
  const command = fileURLToPath(new URL("../../dist/cli/plyground.js", import.meta.url));
  const child = fork(command, ["serve", "--json", "--seed", "1", ...ports, ...flags], {
    execArgv: ["--expose-gc", "--import", PROBE],
    stdio: ["ignore", "pipe", "ignore", "ipc"],
    timeout: 180_000,
  });
  async function memory() {
    child.send("memory");
    return (await once(child, "message"))[0];
  }
  try {
    const [line] = await once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(30_000) });
    return await use(JSON.parse(line), memory);
  } finally {
    child.kill();
  }
}
