import { once } from "node:events";
import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { serveChallenge } from "../../../src/cli/serve/challengeSocket";
import { Visits } from "../../../src/cli/serve/visits";
import { seeded } from "../../../src/common/random";
import { createPlayer } from "../../../src/games/tictactoe/players";
import { finish } from "../../../src/search/job";
import { MatchClient } from "../../../src/sessions/match/client";
import { MatchServer } from "../../../src/sessions/match/server";
import { converse } from "../../../src/sessions/mock";
import { PuzzleClient } from "../../../src/sessions/puzzle/client";
import { PuzzleServer } from "../../../src/sessions/puzzle/server";
import { cut, pieceLengths } from "../../sessions/pieces";
import { dial, eventually, run, serving } from "../command";

const GAMES = {
  match: {
    server: () => new MatchServer({ rounds: 5, opponent: createPlayer("house", seeded(1)), flag: "F{x}" }),
    client: () => new MatchClient("Zoë 🐍", createPlayer("rules", seeded(1))),
  },
  puzzle: {
    server: () => new PuzzleServer({ boards: 4, random: seeded(1), flag: "F{x}" }),
    client: () => new PuzzleClient(),
  },
};

/** A session behind a stream that, unlike TCP, keeps the pieces as they are given. */
function behindStream(game, write) {
  const socket = new Duplex({ read() {}, write });
  serveChallenge(socket, game, GAMES[game].server(), new Visits({ idleTimeout: 300 }, () => {}));
  onTestFinished(() => void socket.destroy());
  return socket;
}

test.each(["match", "puzzle"])(
  "the %s says the same however its input is split, ended and interleaved",
  async (game) => {
    const said = { server: "", client: "" };
    finish(converse(GAMES[game].server(), GAMES[game].client(), ({ from, text }) => (said[from] += text)));
    const ending = fc.constantFrom("\n", "\r\n", "\r\0", " \n");
    const command = fc.constantFrom([], [], [255, 241], [255, 251, 10], [255, 250, 31, 0, 13, 255, 255, 10, 255, 240]);
    const style = fc.tuple(fc.array(ending, { minLength: 1 }), fc.array(command, { minLength: 1 }), pieceLengths);

    // The styles run side by side, as each match waits out its opening pause.
    await Promise.all(
      fc.sample(style, { seed: 1, numRuns: 40 }).map(async ([endings, commands, lengths]) => {
        let heard = "";
        const socket = behindStream(game, (bytes, _, done) => {
          // An offer of an option is refused, and that is no part of the text.
          if (!bytes.equals(Buffer.of(255, 254, 10))) heard += bytes;
          done();
        });
        const finished = once(socket, "finish");
        const text = said.client.replace(/\n/g, (_, at) => endings[at % endings.length]);
        const bytes = [...Buffer.from(text)].flatMap((byte, at) => [...commands[at % commands.length], byte]);
        for (const piece of cut(Buffer.from(bytes), lengths)) socket.push(piece);
        await finished;
        expect(heard).toBe(said.server);
      }),
    );
  },
);

test("a client that never reads is no longer read, so it costs bounded memory", async () => {
  const socket = behindStream("puzzle", () => {});
  socket.push("what\n".repeat(100_000));
  for (let turn = 0; turn < 1000; turn++) await setImmediate();
  expect(socket.isPaused()).toBe(true);
  expect(socket.writableLength).toBeLessThan(100_000);
});

test("a line over 128 KiB is refused in one line, which arrives though the client writes on", async () => {
  const { socket, closed } = await dial((await serving()).ports.match);
  socket.write("x".repeat(4_000_000));
  expect(await closed).toMatch(/yourself\.\nThis line is longer than 128 KiB\.\n$/);
});

test("Ctrl-C in telnet leaves, and a timing mark is answered", async () => {
  const { ports, log } = await serving();
  const { socket, heard, closed } = await dial(ports.match);
  socket.write(Uint8Array.of(255, 253, 6));
  await eventually(() => expect(heard()).toContain("\x06"));
  socket.write(Uint8Array.of(255, 244, 255, 253, 6));
  await closed;
  await eventually(() => expect(log()).toMatchObject([{ outcome: "left" }]));
});

test.each([
  ["--idle-timeout", "invalid lines do not put off", "what\n", "no valid input came for 0.3 s"],
  ["--time-limit", "ends a silent session too", "", "a session lasts 0.3 s"],
])("%s: %s", async (flag, _, line, reason) => {
  const { socket, closed } = await dial((await serving([flag, "0.3"])).ports.puzzle);
  socket.on("data", () => socket.write(line));
  expect((await closed).split("\n").at(-2)).toBe(`Time is up: ${reason}.`);
});

test("an honest client wins beside ones that reset, drip, never read, never end a line and send noise", async () => {
  const { ports, child, ended, log } = await serving(["--match-flag", "F{x}"]);
  const [resetter, dripper, deaf, endless] = await Promise.all([1, 2, 3, 4].map(() => dial(ports.match)));
  deaf.socket.pause().write(`deaf\n${"what\n".repeat(400_000)}`);
  resetter.socket.write("resetter\n");
  const honest = run(["play", "match", `127.0.0.1:${ports.match}`, "--retries", "0", "--timeout", "30"]);

  endless.socket.write("x".repeat(1_000_000));
  for (const byte of "dripper\r\n") await new Promise((sent) => dripper.socket.write(byte, sent));
  await eventually(() => expect(resetter.heard()).toContain("Round number 1."));
  resetter.socket.resetAndDestroy();
  const noisy = fc.sample(fc.uint8Array({ size: "large" }), { seed: 1, numRuns: 60 }).map(async (bytes, at) => {
    const { socket, closed } = await dial([ports.match, ports.puzzle, ports.snake][at % 3]);
    socket.end(bytes);
    await closed;
  });
  await Promise.all(noisy);

  expect(await honest).toMatchObject({ code: 0, stdout: expect.stringContaining("F{x}") });
  await eventually(() => expect(dripper.heard()).toContain("Server vs. dripper."));
  child.kill("SIGTERM");
  expect((await ended).code).toBe(0);
  expect(log()).toHaveLength(65);
  expect(log().filter(({ outcome }) => outcome.includes("crashed"))).toEqual([]);
});
