import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { QUINE_LINES } from "../../src/quine/text";
import {
  dial,
  dialWithTerminal,
  eventually,
  freePort,
  mockServer,
  run,
  scratchFolder,
  startNode,
  terminalOn,
} from "../cli/command";

const QUINE = `${QUINE_LINES.join("\n")}\n`;

function saved(text, type = "commonjs") {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type }));
  writeFileSync(join(folder, "quine.js"), text);
  return join(folder, "quine.js");
}

function started(...words) {
  const program = startNode(words);
  return { ...program, terminal: terminalOn(program.child.stdout) };
}

async function hosted(file) {
  const port = await freePort();
  const host = started(file, String(port));
  await eventually(() => expect(host.terminal.cellsOf(1)).not.toEqual([]));
  return { ...host, port };
}

const snakeCells = (terminal) => [...terminal.colours].filter(([, colour]) => colour > 1).map(([cell]) => cell);

test("plyground quine prints it", async () => {
  expect(await run(["quine"])).toEqual({ code: 0, stdout: QUINE, stderr: "" });
});

test.each([
  ["a CommonJS folder", () => [saved(QUINE)]],
  ["an ES module folder", () => [saved(QUINE, "module")]],
  ["a copy with CR LF and no last line ending", () => [saved(QUINE_LINES.join("\r\n"))]],
  ["no file at all", () => ["--eval", QUINE]],
])("with no argument and no terminal it prints itself, from %s", async (_, words) => {
  expect(await startNode(words()).ended).toEqual({ code: 0, stdout: QUINE, stderr: "" });
});

test("a player's screen, copied in mid-game, hosts the next game, for three generations", async () => {
  let text = QUINE;
  for (const type of ["commonjs", "module", "commonjs"]) {
    const file = saved(text, type);
    const host = await hosted(file);
    const telnet = await dialWithTerminal(host.port);
    const own = started(file, `127.0.0.1:${host.port}`);
    await eventually(() => expect(snakeCells(own.terminal)).toHaveLength(2));

    // The one that moves takes a line that the other is not on, so that neither dies.
    const [first, second] = snakeCells(own.terminal);
    own.child.stdin.write(first % 80 === second % 80 ? "d" : "\x1b[A");
    await eventually(() => expect(snakeCells(own.terminal)).not.toEqual([first, second]));
    await eventually(() => {
      for (const { terminal } of [host, telnet, own]) expect(terminal.text).toBe(QUINE);
    });
    text = own.terminal.text;

    own.child.stdin.write("\x03");
    expect(await own.ended).toMatchObject({ code: 0, stderr: "" });
    host.child.kill("SIGINT");
    expect(await host.ended).toMatchObject({ code: 0, stderr: "" });
    await telnet.closed;
    for (const { terminal } of [host, telnet, own]) expect(await terminal.isRestored()).toBe(true);
  }
});

test("the host outlives a client that resets", async () => {
  const host = await hosted(saved(QUINE));
  const rude = await dial(host.port);
  await eventually(() => expect(snakeCells(host.terminal)).toHaveLength(1));
  rude.socket.resetAndDestroy();
  await eventually(() => expect(snakeCells(host.terminal)).toEqual([]));
  const { terminal } = await dialWithTerminal(host.port);
  await eventually(() => expect(terminal.text).toBe(QUINE));
});

test.each([
  ["a taken port", async () => String(await mockServer(() => {})), "EADDRINUSE"],
  ["a host that is not there", async () => `127.0.0.1:${await freePort()}`, "ECONNREFUSED"],
])("%s gets one line and a restored terminal", async (_, target, cause) => {
  const { ended, terminal } = started(saved(QUINE), await target());
  expect(await ended).toMatchObject({ code: 1, stderr: "" });
  expect(await terminal.isRestored()).toBe(true);
  expect(terminal.text).toContain(cause);
});
