import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { banner } from "../../../src/cli/serve/banner";
import { Gate } from "../../../src/cli/serve/gate";
import { Visits } from "../../../src/cli/serve/visits";
import { dial, dialWithTerminal, eventually, FREE_PORTS, jsonLines, mockServer, run, serving, start } from "../command";

test("it says how to connect, and shows the flags that it made", async () => {
  const { printed } = start(["serve", ...FREE_PORTS]);
  await eventually(() => expect(printed.stdout).toMatch(/VolgaCTF\{\w{32}\}\n.*Defenit\{\w{32}\}/));
  expect(printed.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n.*nc 127.*\n.*nc 127.*\n.*telnet 127/);
});

test("the banner gives addresses that can be typed", () => {
  const ports = { web: 80, match: null, puzzle: null, snake: null };
  expect(banner("::1", ports)).toContain("http://[::1]:80/");
  expect(banner("0.0.0.0", ports)).toContain("http://127.0.0.1:80/");
  expect(banner("0.0.0.0", ports)).not.toMatch(/0\.0\.0\.0|nc |telnet/);
});

test("--only starts what it names, and an unbeatable opponent gets a warning", async () => {
  const { ports, printed } = await serving(["--only", "match", "--opponent", "perfect"]);
  expect(ports).toEqual({ web: null, match: expect.any(Number), puzzle: null, snake: null });
  await eventually(() => expect(printed.stderr).toContain("perfect never loses"));
});

test("a default port that is taken is reported with its flag, and the rest starts", async () => {
  // If this fails to listen, the port is taken all the same.
  const squatter = createServer();
  await new Promise((resolve) => squatter.on("error", resolve).listen(1515, "127.0.0.1", resolve));
  onTestFinished(() => void squatter.close());
  const { printed } = start(["serve", "--json", "--only", "match,puzzle", "--match-port", "0"]);
  await eventually(() => {
    expect(printed.stderr).toContain("port 1515: it is taken. Choose another with --puzzle-port.");
    expect(jsonLines(printed.stdout)).toMatchObject([{ match: expect.any(Number), puzzle: null }]);
  });
  expect((await run(["serve", "--only", "puzzle"])).code).toBe(1);
});

test("a port that was asked for and is taken is an error", async () => {
  const port = await mockServer(() => {});
  const stderr = `Could not start the snake arena on 127.0.0.1 port ${port}: it is taken. Choose another with --snake-port.\n`;
  expect(await run(["serve", ...FREE_PORTS, "--snake-port", String(port)])).toEqual({ code: 1, stdout: "", stderr });
});

test.each(["--port=65536", "--rounds=0", "--bots=65", "--only=chess", "--idle-timeout=0", "--match-flag=a\nb"])(
  "%j exits 2 with one line",
  async (flag) => {
    const result = await run(["serve", ...FREE_PORTS, flag]);
    expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  },
);

test("flags given by option or environment reach the winners, and never the log", async () => {
  const env = { PLYGROUND_MATCH_FLAG: "unused", PLYGROUND_PUZZLE_FLAG: "P{secret}" };
  const server = await serving(["--rounds", "40", "--boards", "3", "--match-flag", "M{secret}"], { env });
  const play = (game) => run(["play", game, `127.0.0.1:${server.ports[game]}`, "--json", "--name", "M{secret}"]);
  expect(JSON.parse((await play("match")).stdout)).toMatchObject({ losses: 0, flag: "M{secret}" });
  expect(JSON.parse((await play("puzzle")).stdout)).toEqual({
    solved: 3,
    moves: expect.any(Number),
    flag: "P{secret}",
  });
  server.child.kill("SIGTERM");
  const { stdout, stderr } = await server.ended;
  expect(stdout + stderr).not.toContain("secret");
  const entry = {
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    address: "127.0.0.1",
    outcome: expect.stringMatching(/^won/),
  };
  expect(server.log()).toEqual([
    { ...entry, service: "match", name: "(a flag)" },
    { ...entry, service: "puzzle", name: "" },
  ]);
});

test("--seed gives the nth connection the same game, and without it no game repeats", async () => {
  async function twoGames(...flags) {
    const { ports } = await serving(["--only", "puzzle", ...flags]);
    const games = [];
    while (games.length < 2) {
      const { socket, closed } = await dial(ports.puzzle);
      socket.end("y\n");
      games.push(await closed);
    }
    return games;
  }
  const games = await twoGames("--seed", "7");
  expect(await twoGames("--seed", "7")).toEqual(games);
  expect(new Set([...games, ...(await twoGames()), ...(await twoGames())]).size).toBe(6);
});

test.each(["SIGINT", "SIGTERM"])("%s tells every player, restores their terminals and exits 0", async (signal) => {
  const { ports, child, ended, log } = await serving();
  const [page, match, snake] = [await dial(ports.web), await dial(ports.match), await dialWithTerminal(ports.snake)];
  await eventually(() => expect([match.heard(), snake.heard()]).not.toContain(""));
  child.kill(signal);
  expect((await ended).code).toBe(0);
  await page.closed;
  for (const { closed } of [match, snake]) expect(await closed).toContain("The server is shutting down.");
  expect(await snake.terminal.isRestored()).toBe(true);
  expect(log()).toHaveLength(2);
});

test("it keeps serving when nobody reads its log", async () => {
  const { ports, child } = await serving(["--only", "puzzle"]);
  child.stdout.destroy();
  child.stderr.destroy();
  for (let count = 0; count < 3; count++) {
    const { socket, closed } = await dial(ports.puzzle);
    socket.write("n\n");
    expect(await closed).toContain("Goodbye.");
  }
});

test("a listener holds 1,000 connections, and fewer from one address unless that is loopback", () => {
  const gate = new Gate(2);
  expect([1, 2, 3].map(() => gate.enter("192.0.2.1"))).toEqual([
    undefined,
    undefined,
    expect.stringContaining("limit is 2"),
  ]);
  gate.leave("192.0.2.1");
  expect(gate.enter("192.0.2.1")).toBeUndefined();
  for (let count = 2; count < 1000; count++) expect(gate.enter("127.0.0.1")).toBeUndefined();
  expect(gate.enter("::1")).toContain("1,000 connections");
});

test("a crash in a session is logged once, and ends only that session", () => {
  const events = [];
  const visits = new Visits({ idleTimeout: 300 }, ({ outcome }) => events.push(outcome));
  const begin = (name) =>
    visits.begin("match", "", { name: () => name, dismiss: () => events.push(`${name} dismissed`) });
  const [broken, other] = [begin("broken"), begin("other")];
  broken.guard(() => {
    throw new Error("oops");
  })();
  broken.end("left");
  other.end("won");
  expect(events).toEqual(["crashed: oops", "broken dismissed", "won"]);
});
