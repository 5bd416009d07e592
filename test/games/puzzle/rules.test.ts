import { expect, test } from "vitest";
import { seeded, shuffled } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { blankFirst, blankLast } from "../../../src/games/puzzle/board";
import { isSolvable, mend } from "../../../src/games/puzzle/parity";
import { pack, unpack } from "../../../src/games/puzzle/problem";
import { checkSize, legalMoves, playAll } from "../../../src/games/puzzle/rules";
import { anyBoard, scrambled, solvableBoard, walk } from "../../../src/games/puzzle/shuffle";
import { solveFastest, solveWith } from "../../../src/games/puzzle/solve";
import { finish } from "../../../src/search/job";
import { nearest } from "./reference";

const EIGHT = { rule: "classic", goal: blankLast(3) };
const reachable = nearest(EIGHT, Infinity);

test("a letter names where the blank goes", () => {
  const movesFrom = (rule, cell) =>
    legalMoves(rule, blankFirst(4).with(0, cell).with(cell, 0)).map(({ letter, to }) => letter + to);
  expect(movesFrom("knight", 5)).toEqual(["r3", "s12", "d14", "f11"]);
  expect(movesFrom("knight", 10)).toEqual(["q4", "w1", "e3", "a12"]);
  expect(movesFrom("classic", 5)).toEqual(["u1", "d9", "l4", "r6"]);
});

test("a wrong move is refused with its number and the reason", () => {
  expect(playAll("knight", blankFirst(4), "ff").error).toBe('move 2: "f" takes the blank off the board.');
  expect(playAll("knight", blankFirst(4), "u").error).toContain("The letters are q w e r a s d f");
  expect(checkSize("knight", blankFirst(3)).error).toContain("classic rule");
});

test("the 8-puzzle has 181,440 reachable boards, and the farthest two are 31 moves away", () => {
  const unreachable = [2, 1, 3, 4, 5, 6, 7, 8, 0];
  const everything = finish(solveWith(EIGHT, unreachable, { algorithm: "bfs" }, "distance"));
  expect(everything).toMatchObject({ outcome: "exhausted", expanded: 181_440 });
  expect(reachable.slice(-3).map(({ distance }) => distance)).toEqual([30, 31, 31]);
  for (const { board } of reachable.slice(-2)) expect(finish(solveFastest(EIGHT, board)).moves).toHaveLength(31);
});

test("the parity test passes exactly the boards that can reach the goal", () => {
  expect(reachable).toHaveLength(181_440);
  expect(reachable.every(({ board }) => isSolvable(board, EIGHT.goal))).toBe(true);
  const keys = new Set(reachable.map(({ board }) => board.join("")));
  for (const seed of range(500)) {
    const board = anyBoard(EIGHT.goal, seeded(seed));
    expect(isSolvable(board, EIGHT.goal)).toBe(keys.has(board.join("")));
  }
});

test.each(["knight", "classic"])("no %s move changes whether a board is solvable", (rule) => {
  const boards = walk({ rule, goal: blankFirst(4) }, 300, seeded(1));
  expect(boards.every((board) => isSolvable(board, blankFirst(4)) && !isSolvable(board, blankLast(4)))).toBe(true);
});

test("one swap of two tiles mends any unsolvable board", () => {
  for (const seed of range(300)) {
    const goal = shuffled(range(seed % 2 ? 9 : 16), seeded(seed));
    const nearMisses = range(goal.length).map((cell) => goal.with(goal.indexOf(0), goal[cell]).with(cell, 0));
    for (const board of [anyBoard(goal, seeded(seed, 1)), ...nearMisses].filter((each) => !isSolvable(each, goal))) {
      const { tiles, board: mended } = mend(board, goal);
      expect(isSolvable(mended, goal)).toBe(true);
      expect(board.filter((tile, cell) => tile !== mended[cell]).sort()).toEqual(tiles.toSorted());
      expect(tiles).not.toContain(0);
    }
  }
});

test("a shuffle is solvable and never the goal, even where a walk can come full circle", () => {
  for (const seed of range(200)) {
    expect(isSolvable(solvableBoard(EIGHT.goal, seeded(seed)), EIGHT.goal)).toBe(true);
    expect(scrambled(EIGHT, 12, seeded(seed))).not.toEqual(EIGHT.goal);
  }
});

test("packing a board loses nothing", () => {
  for (const seed of range(50)) {
    const board = shuffled(range(seed % 2 ? 9 : 16), seeded(seed));
    expect(unpack(pack(board), board.length)).toEqual(board);
  }
});
