import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { blankFirst } from "../../../src/games/puzzle/board";
import { playAll } from "../../../src/games/puzzle/rules";
import { anyBoard } from "../../../src/games/puzzle/shuffle";
import { COMMAND, jsonLines, run, scratchFolder, start, startNode } from "../command";

const ONE_MOVE = "6 1 2 3\n4 5 0 7\n8 9 10 11\n12 13 14 15\n";
const UNSOLVABLE = "0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15\n";
const HARD = "7 5 10 3 12 6 8 2 15 11 4 13 1 9 14 0\n";
/** Needs no tables, so the command ends at once. */
const QUICK = ["solve", "--algorithm", "bfs"];

test("answers come one letter a line, in order, with an empty line between them", async () => {
  const { code, stdout, stderr } = await run(["solve"], `${ONE_MOVE}\n${UNSOLVABLE}\n${ONE_MOVE}`);
  expect([code, stdout]).toEqual([0, "q\n\nunsolvable\n\nq\n"]);
  expect(stderr).toMatch(/^standard input, line 6: .*--goal blank-last would work.*--rule classic.*\n$/);
});

// Only on x86 does V8 have a switch that takes SIMD away.
test.runIf(process.arch === "x64")("without SIMD it says what it needs, once", async () => {
  const { child, ended } = startNode(["--no-enable-sse4-1", COMMAND, "solve"]);
  child.stdin.end(HARD);
  const { code, stderr } = await ended;
  expect([code, stderr.match(/needs WebAssembly with SIMD/g)?.length]).toEqual([1, 1]);
});

test("--json gives a line a board, and a batch shared between threads keeps its order", async () => {
  // Enough to last until the second thread starts.
  const boards = Array.from({ length: 300 }, (_, seed) => anyBoard(blankFirst(4), seeded(seed)));
  const answers = jsonLines((await run(["solve", "-", "--json"], boards.join("\n"))).stdout);
  expect(answers).toHaveLength(300);
  expect(answers).toContainEqual({ solvable: false });
  for (const [at, answer] of answers.entries()) {
    if (!answer.solvable) continue;
    const { moves } = answer;
    const number = expect.any(Number);
    expect(answer).toEqual({ solvable: true, moves, length: moves.length, optimal: true, nodes: number, ms: number });
    expect(playAll("knight", boards[at], moves).value.at(-1)).toEqual(blankFirst(4));
  }
});

test("a hard board has the same moves on two threads as on the one that a node limit keeps it to", async () => {
  const words = "solve --rule classic --goal blank-first".split(" ");
  const reversed = blankFirst(4).toReversed().join(" ");
  const alone = await run([...words, "--max-nodes", "100000000"], reversed);
  expect(alone.stdout).toMatch(/^([udlr]\n){78}$/);
  expect(await run(words, reversed)).toEqual(alone);
});

test("a board's label is kept in its JSON", async () => {
  const { stdout } = await run([...QUICK, "--json"], `Warm-up:\n${ONE_MOVE}#2 ${UNSOLVABLE}${UNSOLVABLE}`);
  expect(jsonLines(stdout).map(({ label }) => label)).toEqual(["Warm-up", "#2", undefined]);
});

test("a long answer to a board that is a slide from its goal suggests the classic rule", async () => {
  const { stderr } = await run(["solve"], "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
  expect(stderr).toMatch(/^standard input, line 1: .*--rule classic/);
});

test.each([
  ["--rule classic", "1 2 3 4 5 6 0 7 8", "r\nr\n"],
  ["--rule classic --goal blank-first", "1 0 2 3 4 5 6 7 8", "l\n"],
  ["--rule classic --goal 1,2,3,8,0,4,7,6,5", "1 0 3 8 2 4 7 6 5", "d\n"],
  ["--rule classic --goal snail", "1 0 3 8 2 4 7 6 5", "d\n"],
  ["--rule classic --goal snail", "1 2 3 4 12 13 14 5 11 15 0 6 10 9 8 7", "l\n"],
  ["--rule classic", "1 2 3 4 5 6 7 8 0", ""],
])("%s solves %s", async (flags, board, stdout) => {
  expect(await run(["solve", ...flags.split(" ")], board)).toEqual({ code: 0, stdout, stderr: "" });
});

test.each([
  ["--algorithm idastar --heuristic distance", true],
  ["--algorithm greedy --heuristic misplaced", false],
  ["--heuristic manhattan", false],
  ["--heuristic distance --weight 2", false],
])("with %s, optimal is %s", async (flags, optimal) => {
  const { stdout } = await run(["solve", "--json", ...flags.split(" ")], ONE_MOVE);
  expect(JSON.parse(stdout)).toMatchObject({ moves: "q", optimal });
});

test.each([[["solve"]], [QUICK]])("%j with a spent budget exits 1, and still answers the next board", async (words) => {
  const { code, stdout, stderr } = await run([...words, "--max-nodes", "20"], `${HARD}\n${ONE_MOVE}`);
  expect([code, stdout]).toEqual([1, "unsolved\n\nq\n"]);
  expect(stderr).toMatch(/^standard input, line 1: gave up on reaching --max-nodes.*\n$/);
});

describe("a file is read", () => {
  const spaced = (space) => Buffer.from(ONE_MOVE.replaceAll(" ", space), "latin1");
  const fullWidth = (lead, zero) =>
    Buffer.from(
      ONE_MOVE.replace(/\d/g, (digit) => String.fromCharCode(lead, zero + Number(digit))),
      "latin1",
    );
  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${ONE_MOVE}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${ONE_MOVE.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["UTF-16BE with no mark", Buffer.from(ONE_MOVE, "utf16le").swap16()],
    ["Shift-JIS with wide digits", fullWidth(0x82, 0x4f)],
    ["Shift-JIS with wide spaces", spaced("\x81\x40")],
    ["CP949 with wide digits", fullWidth(0xa3, 0xb0)],
    ["CP949 with a comment", Buffer.from(`# \xc6\xdb\xc1\xf1 \x8c\x63\n${ONE_MOVE}`, "latin1")],
    ["Windows-1252 with hard spaces", spaced("\xa0")],
    ["the console's code page, with drawn borders", spaced(" \xb3 ")],
  ])("in %s", async (_, bytes) => {
    const file = join(scratchFolder(), "board.txt");
    writeFileSync(file, bytes);
    expect(await run([...QUICK, file])).toEqual({ code: 0, stdout: "q\n", stderr: "" });
  });
});

test.each([
  ["solve", `${ONE_MOVE}\n${ONE_MOVE.replace("11", "10")}`, /^standard input, line 8: tile 10 appears twice/],
  ["solve", "", /no board was found/],
  ["solve", "\0\x01\x02\xff", /^standard input/],
  ["solve", "1 2 3 4 5 6 7 8 0", /needs --rule classic/],
  ["solve no-such-file", "", /^no-such-file cannot be read: no such file/],
  ["solve .", "", /it is a folder/],
  ["solve --goal sideways", ONE_MOVE, /^--goal is blank-first, blank-last, snail or a board/],
  ["solve --rule classic --goal 1,2,3,4,5,6,7,8,0", ONE_MOVE, /16 cells, but the goal 9/],
  ["solve --rule rook", ONE_MOVE, /knight, classic/],
  ["solve --max-nodes 1e3", ONE_MOVE, /whole number/],
  ["solve --algorithm bfs --weight 2", ONE_MOVE, /only with --algorithm astar/],
  ["solve --algorithm dfs --heuristic distance", ONE_MOVE, /uses no --heuristic/],
  ["dissolve now", "", /unknown command/],
])("%s with %j exits 2 with one line, before any answer", async (words, input, message) => {
  const { code, stdout, stderr } = await run(words.split(" "), input);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^.*\n(\(Did you mean.*\n)?$/);
});

test("input is refused as soon as it passes 16 MiB, without waiting for its end", async () => {
  const { child, ended } = start(["solve"]);
  child.stdin.write(Buffer.alloc(16 * 1024 * 1024 + 1, " "));
  expect(await ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("16 MiB") });
});

test("a reader that leaves early is no fault", async () => {
  const { child, ended } = start(QUICK);
  child.stdout.destroy();
  child.stdin.end(ONE_MOVE.repeat(100));
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});
