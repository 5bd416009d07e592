import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { blankFirst } from "../../src/games/puzzle/board";
import { gameNamed } from "../../src/games/table";
import { createSandbox } from "../../src/sandbox/sandbox";
import { finish } from "../../src/search/job";
import { match } from "../../src/workers/jobs/challenges";
import { checkHeuristic, trace } from "../../src/workers/jobs/puzzle";
import { startServer } from "../browser/server";
import { hold, leagueOf } from "../league/hall";

const BOT = "bot:test";
const position = {
  puzzle: { rule: "knight", goal: blankFirst(4) },
  board: [6, 1, 2, 3, 4, 5, 0, 7, 8, 9, 10, 11, 12, 13, 14, 15],
};

async function contextOf(kind, source) {
  return { bots: await createSandbox({ [BOT]: { kind, name: "Test", source } }, { pulse() {} }), now: () => 0 };
}

const playMatch = async (source, seed = 1) =>
  finish(match({ player: BOT, opponent: "house", seed }, await contextOf("tictactoe", source)));

describe("the sandbox", () => {
  test("offers no page, network or storage", async () => {
    const names = [
      "window",
      "self",
      "document",
      "fetch",
      "WebSocket",
      "postMessage",
      "localStorage",
      "indexedDB",
      "process",
      "require",
    ];
    const { bots } = await contextOf(
      "tictactoe",
      "const move = (names) => names.filter((name) => name in globalThis).join();",
    );
    expect(bots.start(BOT, "move", 1).call([...names, "Math"])).toBe("Math");
  });

  test("repeats a run with the same seed, and not with another", async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => playMatch(gameNamed("tictactoe").starter.source, seed)),
    );
    expect(again.rounds).toEqual(first.rounds);
    expect(other.rounds).not.toEqual(first.rounds);
  });

  test("cuts long log lines, and ends the log at its limit", async () => {
    const { bots } = await contextOf(
      "tictactoe",
      'function move() { for (let n = 0; n < 6000; n++) console.log("x".repeat(400)); return 0; }',
    );
    bots.start(BOT, "move", 1).call();
    const logs = bots.takeLogs();
    expect([logs.length, logs[0].length, logs.at(-1)]).toEqual([5001, 300, "(The log ends here, after 5000 lines.)"]);
  });

  test.each([
    ["function play() {}", "Test has no function named move."],
    ["function move() {}", "Test: move returned undefined, not a cell from 0 to 8."],
    ["const move = () => 0.5;", "Test: move returned 0.5, not a cell from 0 to 8."],
    ["const move = () => NaN;", "Test: move returned NaN, not a cell from 0 to 8."],
    ["async function move() { return 0; }", "Test: move returned a promise, not a cell from 0 to 8."],
    ['function move() { throw "no"; }', 'Test threw "no"'],
  ])("explains %s", async (source, message) => {
    await expect(playMatch(source)).rejects.toThrow(message);
  });

  test("puts a heuristic's log beside the step that printed it", async () => {
    const context = await contextOf(
      "puzzle",
      'function estimate(board) { console.log("blank", board.indexOf(0)); return 0; }',
    );
    const input = {
      ...position,
      setup: { algorithm: "astar", heuristic: BOT, weight: 1 },
      limits: { nodes: 99, stored: 99 },
    };
    expect(finish(trace(input, context)).notes).toEqual({
      0: ["blank 6"],
      1: ["blank 0", "blank 8", "blank 13", "blank 15"],
    });
  });
});

const blocks = (language) =>
  [...readFileSync("docs/bots.md", "utf8").matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(
    ([, code]) => code,
  );
const [move, estimate, turn] = blocks("js");

describe.each([
  [
    "the starters",
    gameNamed("tictactoe").starter.source,
    gameNamed("puzzle").starter.source,
    gameNamed("snake").starter.source,
  ],
  ["the manual's examples", move, estimate, turn],
])("of %s,", (_, player, heuristic, snake) => {
  test("the player wins the flag", async () => {
    expect((await playMatch(player)).result.flag).toMatch(/^VolgaCTF/);
  });

  test("the heuristic never overestimates", async () => {
    const { checked, overestimate } = finish(
      checkHeuristic({ ...position, choice: BOT }, await contextOf("puzzle", heuristic)),
    );
    expect([checked > 3000, overestimate]).toEqual([true, undefined]);
  });

  test.each(["battle", "solo"])("the snake outgrows random under the %s rules", async (rules) => {
    const { rows } = await hold(
      leagueOf("snake", { own: snake, random: "random" }, { rules, size: "16x16", games: 3, ticks: 100 }),
    );
    expect(rows.own.meanLength).toBeGreaterThan(rows.random.meanLength);
  });
});

const run = promisify(execFile);
const hasPython = await run("python3", ["--version"]).then(
  () => true,
  () => false,
);

test.skipIf(!hasPython && !process.env.CI)("the manual's Python client wins the flag over TCP", async () => {
  const server = await startServer("--only", "match", "--seed", "1", "--match-flag", "VolgaCTF{manual}");
  try {
    expect((await run("python3", ["-c", blocks("python").at(-1), "127.0.0.1", `${server.match}`])).stdout).toContain(
      "VolgaCTF{manual}",
    );
  } finally {
    await server.stop();
  }
});
