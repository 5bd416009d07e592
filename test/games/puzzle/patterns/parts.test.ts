import { describe, expect, test } from "vitest";
import { seeded } from "../../../../src/common/random";
import { blankFirst, blankLast, snail } from "../../../../src/games/puzzle/board";
import { partsOf } from "../../../../src/games/puzzle/patterns/parts";
import { scrambled } from "../../../../src/games/puzzle/shuffle";
import { solveFastest, solvePart } from "../../../../src/games/puzzle/solve";
import { finish } from "../../../../src/search/job";

describe.each([
  ["knight", blankFirst(4)],
  ["classic", blankLast(3)],
  ["classic", snail(3)],
])("%s, towards %j", (rule, goal) => {
  const puzzle = { rule, goal };
  const solutions = (board, bound) =>
    partsOf(rule, board, bound).flatMap((part) => {
      const { moves } = finish(solvePart(puzzle, board, part));
      return moves ? [moves] : [];
    });

  test.each([2, 7, 20, 41, 60])("the parts of a pass find what the whole pass does, %i moves from home", (moves) => {
    const board = scrambled(puzzle, moves, seeded(moves));
    const whole = finish(solveFastest(puzzle, board)).moves;
    expect(solutions(board, whole.length)[0]).toEqual(whole);
    expect(solutions(board, whole.length - 2)).toEqual([]);
  });
});
