// Runs the built command, and talks to it over loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { Terminal } from "../sessions/terminal";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/bin.cjs", import.meta.url));
/** So that no test depends on the tables that its machine has. */
const NO_CACHE = join(COMMAND, "../no-cache");
export const FREE_PORTS = ["--port", "--match-port", "--puzzle-port", "--snake-port"].flatMap((flag) => [flag, "0"]);

/** Tries an assertion until it holds. */
export function eventually(assertion) {
  return vi.waitFor(assertion, { timeout: 30_000, interval: 10 });
}

/** Starts Node, and ends it with the test. `ended` gives the exit code and all that it printed. */
export function startNode(words, env = {}) {
  const child = spawn(process.execPath, words, { env: { ...process.env, PLYGROUND_CACHE: NO_CACHE, ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, printed, ended: once(child, "close").then(([code]) => ({ code, ...printed })) };
}

export function start(words, env) {
  return startNode([COMMAND, ...words], env);
}

export function run(words, input = "", env = {}) {
  const { child, ended } = start(words, env);
  child.stdin.end(input);
  return ended;
}

export function jsonLines(text) {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** `plyground serve` on free ports, once it listens. */
export async function serving(flags = [], { env, command = COMMAND } = {}) {
  const server = startNode([command, "serve", "--json", ...FREE_PORTS, ...flags], env);
  await eventually(() => JSON.parse(server.printed.stdout || server.printed.stderr));
  return {
    ...server,
    ports: jsonLines(server.printed.stdout)[0],
    log: () => jsonLines(server.printed.stdout).slice(1),
  };
}

/** A raw client. `closed` gives all that it heard. */
export async function dial(port) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true });
  const chunks = [];
  const heard = () => Buffer.concat(chunks).toString();
  socket.on("data", (bytes) => chunks.push(bytes));
  const closed = new Promise((resolve) => socket.once("close", () => resolve(heard())));
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  socket.on("error", () => {});
  return { socket, heard, closed };
}

/** A client whose output goes to a terminal. */
export async function dialWithTerminal(port) {
  const client = await dial(port);
  return { ...client, terminal: terminalOn(client.socket) };
}

export function terminalOn(stream) {
  const terminal = new Terminal();
  stream.on("data", (data) => terminal.write(data));
  return terminal;
}

/** A server of the test's own, which gives `handle` each socket and its number. Returns its port. */
export async function mockServer(handle) {
  let count = 0;
  const server = createServer((socket) =>
    handle(
      socket.on("error", () => {}),
      ++count,
    ),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
