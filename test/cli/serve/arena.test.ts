import { once } from "node:events";
import { expect, test } from "vitest";
import { QUINE_LINES } from "../../../src/quine/text";
import { OWN_MARK } from "../../../src/sessions/snake/screen";
import { dial, dialWithTerminal, eventually, serving, start, terminalOn } from "../command";
import { open, visit } from "./visitor";

const names = (page) => page.world.snakes.map(({ name }) => name).sort();

test("telnet, plyground play snake and the page share one world", async () => {
  const { ports } = await serving();
  const page = await visit(ports.web);
  const telnet = await dialWithTerminal(ports.snake);
  const own = start(["play", "snake", `127.0.0.1:${ports.snake}`, "--name", "Zoë"]);
  const terminal = terminalOn(own.child.stdout);
  page.say({ type: "join", name: "Ada" });
  await eventually(() => {
    expect(names(page)).toEqual(["Ada", "Zoë", "guest 1"]);
    const cells = new Set([...page.world.food, ...page.world.snakes.flatMap(({ body }) => body)]);
    for (const each of [telnet.terminal, terminal]) {
      expect(each.text).toBe(`${QUINE_LINES.join("\n")}\n`);
      expect(new Set(each.colours.keys())).toEqual(cells);
    }
    expect(terminal.cellsOf(OWN_MARK)).toEqual(page.world.snakes.find(({ name }) => name === "Zoë").body);
  });

  telnet.socket.resetAndDestroy();
  page.socket.send('{"type":"leave"}');
  await eventually(() => expect(names(page)).toEqual(["Zoë"]));
  own.child.stdin.write("\x1b[D");
  await eventually(() => expect(page.world.snakes[0].heading).toBe("left"));
  own.child.stdin.write("\x03");
  expect(await own.ended).toMatchObject({ code: 0, stderr: "" });
  expect(await terminal.isRestored()).toBe(true);
});

test("a client that floods keys is still heard, and the clock runs on", async () => {
  const { ports } = await serving();
  const page = await visit(ports.web);
  const { socket, closed } = await dial(ports.snake);
  socket.write(`${"w".repeat(200_000)}\x03`);
  expect(await closed).toContain("Thanks for playing.");
  const { tick: before } = page.world;
  await eventually(() => expect(page.world.tick).toBeGreaterThan(before));
});

test("--bots fills seats, and a full arena refuses telnet in one line", async () => {
  const { ports } = await serving(["--bots", "64"]);
  expect(await (await dial(ports.snake)).closed).toBe("The arena is full: it holds 64 snakes.\r\n");
});

test("an idle terminal is restored and closed, while an idle page goes back to watching", async () => {
  const { ports } = await serving(["--idle-timeout", "1"]);
  const { terminal, closed } = await dialWithTerminal(ports.snake);
  const page = await visit(ports.web);
  page.say({ type: "join", name: "Ada" });
  expect(await closed).toContain("Time is up: no valid input came for 1 s.");
  expect(await terminal.isRestored()).toBe(true);
  await eventually(() => expect(page.heard.at(-1).reason).toMatch(/^You are watching now/));
  await eventually(() => expect(names(page)).toEqual([]));
  expect(page.socket.readyState).toBe(page.socket.OPEN);
});

test("the WebSocket accepts only its own path, and an origin that matches its host", async () => {
  const { web } = (await serving()).ports;
  for (const origin of [undefined, "null", "http://elsewhere.test", "http://127.0.0.1:1"]) {
    await expect(once(open(web, { origin }), "open")).rejects.toThrow("403");
  }
  await expect(once(open(web, undefined, "other"), "open")).rejects.toThrow("404");
  await once(open(web, { origin: "http://games.test:80", headers: { Host: "Games.test" } }), "open");
});

test("the WebSocket answers pings, and closes at a message that is invalid or over 4 KiB", async () => {
  const { web } = (await serving()).ports;
  for (const [text, code] of [
    ["hello", 1008],
    [JSON.stringify({ type: "join", name: "x".repeat(4096) }), 1009],
  ]) {
    const { socket } = await visit(web);
    socket.ping();
    await once(socket, "pong");
    socket.send(text);
    expect((await once(socket, "close"))[0]).toBe(code);
  }
});
