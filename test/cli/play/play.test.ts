import { expect, test } from "vitest";
import { ENTER_SCREEN } from "../../../src/sessions/snake/screen";
import { eventually, freePort, mockServer, run, serving, start, terminalOn } from "../command";

const play = (game, port, ...flags) => run(["play", game, `127.0.0.1:${port}`, ...flags]);

const PUZZLE = "Ready? (y/n)\n6 1 2 3\n4 5 0 7\n8 9 10 11\n12 13 14 15\nSolved\n";
const MATCH = "Please, name yourself.\nRound number 1.\n X |   |\n   |   |\n   |   |\nFinal score: 0.0 - 1.0\n";

test("a lost match prints its score with no flag, and exits 1", async () => {
  const { ports } = await serving(["--rounds", "4", "--opponent", "perfect"]);
  const { code, stdout } = await play("match", ports.match, "--json", "--player", "perfect");
  expect([code, stdout]).toEqual([1, '{"score":2,"opponentScore":2,"wins":0,"draws":4,"losses":0,"flag":null}\n']);
});

test("it tries again after a growing wait, says why, and then wins", async () => {
  const port = await mockServer((socket, count) => {
    socket.resume().end([`${PUZZLE}The server is shutting down.\n`, "Busy.\n", `${PUZZLE}F{x}`][count - 1]);
  });
  expect(await play("puzzle", port)).toEqual({
    code: 0,
    stdout: "1 board answered, in 1 move.\nF{x}\n",
    stderr:
      `127.0.0.1:${port}: the server said "The server is shutting down.". Trying again in 0.25 s (1 of 3).\n` +
      `127.0.0.1:${port}: the server hung up at 0 of 100, after "Busy.". Trying again in 0.5 s (2 of 3).\n`,
  });
});

test("a flag that is lost or cut off on its way is played for again", async () => {
  const endings = ["", "Your flag is: F{cu", "Your flag is: F{whole}\n"];
  const port = await mockServer((socket, count) => socket.resume().end(MATCH + endings[count - 1]));
  expect(JSON.parse((await play("match", port, "--json")).stdout).flag).toBe("F{whole}");
});

function drip(socket) {
  const timer = setInterval(() => socket.write("."), 10);
  socket.on("close", () => clearInterval(timer));
}

const mock = (handle) => () => mockServer(handle);

test.each([
  ["match", "is not there", freePort, /refused\. Gave up after 2 tries/],
  ["snake", "is not there", freePort, /refused\. Gave up after 2 tries/],
  ["match", "is silent", mock(() => {}), /nothing to answer came for 0\.2 s\. Gave up/],
  ["snake", "is silent", mock(() => {}), /nothing to answer came for 0\.2 s\. Gave up/],
  ["puzzle", "drips bytes", mock(drip), /nothing to answer came for 0\.2 s\. Gave up/],
])("play %s gives up on a server that %s", async (game, _, portOf, message) => {
  const timeout = portOf === freePort ? "30" : "0.2";
  const result = await play(game, await portOf(), "--retries", "1", "--timeout", timeout);
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  ["match", "hello\n".repeat(500), /does not follow the protocol: it sent 100 lines/],
  ["puzzle", "x".repeat(200_000), /does not follow the protocol: it sent a line longer than 128 KiB/],
  ["snake", "Please, name yourself.\n", /no snake game began/],
])("play %s does not try a nonsensical server twice", async (game, text, message) => {
  const { code, stderr } = await play(game, await mockServer((socket) => socket.write(text)));
  expect([code, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});

test.each([
  ["the server hangs up", ({ socket }) => socket.end(), 1],
  ["the server resets", ({ socket }) => socket.resetAndDestroy(), 1],
  ["a deaf server ignores Ctrl-C", ({ child }) => child.stdin.write("\x03"), 0],
  ["it is told to end", ({ child }) => child.kill("SIGTERM"), 0],
])("play snake restores the terminal when %s in mid-frame", async (_, interrupt, code) => {
  const sockets = [];
  const port = await mockServer((socket) => {
    sockets.push(socket);
    socket.write(`\xff\xfb\x01${ENTER_SCREEN}\x1b[48;5;1mx\x1b[4`, "latin1");
  });
  const { child, ended } = start(["play", "snake", `127.0.0.1:${port}`]);
  const terminal = terminalOn(child.stdout);
  await eventually(() => expect(terminal.cellsOf(1)).toEqual([0]));
  interrupt({ socket: sockets[0], child });
  expect((await ended).code).toBe(code);
  expect(await terminal.isRestored()).toBe(true);
});

test.each(["localhost", "localhost:0", ":1"])("the address %j exits 2", async (address) => {
  expect((await run(["play", "match", address])).code).toBe(2);
});
