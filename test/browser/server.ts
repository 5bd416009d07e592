import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** The built `plyground serve` on free loopback ports. */
export async function startServer(...flags) {
  const ports = ["--port", "--match-port", "--puzzle-port", "--snake-port"].flatMap((flag) => [flag, "0"]);
  const child = spawn(process.execPath, ["dist/cli/plyground.js", "serve", "--json", ...ports, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [line] = await once(createInterface(child.stdout), "line");
  const listening = JSON.parse(line);
  return { ...listening, url: `http://127.0.0.1:${listening.web}/`, stop: () => child.kill() && exited };
}
