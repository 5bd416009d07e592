import { expect, test } from "vitest";
import { blankFirst } from "../../../src/games/puzzle/board";
import { LESSONS } from "../../../src/games/puzzle/lessons";
import { isSolvable } from "../../../src/games/puzzle/parity";
import { solveFastest, solveWith } from "../../../src/games/puzzle/solve";
import { finish } from "../../../src/search/job";

const KNIGHT = { rule: "knight", goal: blankFirst(4) };
const PAGE_LIMITS = { stored: 2_000_000, nodes: 20_000_000 };

function raced(id) {
  const { board, text, race } = LESSONS.find((lesson) => lesson.id === id);
  const results = race.map(([algorithm, name]) => finish(solveWith(KNIGHT, board, { algorithm }, name, PAGE_LIMITS)));
  return { board, text, results, lengths: results.map(({ moves }) => moves?.length) };
}

test("greedy search takes hundreds of moves where A* takes 47", () => {
  const { text, lengths } = raced("greedy");
  expect(lengths).toEqual([327, 47]);
  expect(text).toMatch(/327 moves.*needs 47/);
});

test("an overestimate settles for 30 moves where 22 will do", () => {
  const { board, text, lengths } = raced("overestimate");
  expect(lengths).toEqual([30, 22]);
  expect(finish(solveFastest(KNIGHT, board)).moves).toHaveLength(22);
  expect(text).toMatch(/30 moves, though 22/);
});

test("breadth-first fills its memory where IDA* finishes with fewer than 100 nodes", () => {
  const { text, results, lengths } = raced("memory");
  expect(results.map(({ outcome }) => outcome)).toEqual(["out-of-memory", "solved"]);
  expect(results[1].stored).toBeLessThan(100);
  expect(text).toMatch(new RegExp(`2,000,000 places before it gets ${lengths[1]} moves deep.*fewer than 100`));
});

test("the goal with 14 and 15 swapped is unsolvable, and any swap of two tiles mends it", () => {
  const { board } = raced("parity");
  expect(board).toEqual(KNIGHT.goal.with(14, 15).with(15, 14));
  expect(isSolvable(board, KNIGHT.goal)).toBe(false);
  for (let a = 1; a < 16; a++) {
    for (let b = 1; b < a; b++) expect(isSolvable(board.with(a, board[b]).with(b, board[a]), KNIGHT.goal)).toBe(true);
  }
});
