// The ways of coming to another board. Each keeps whatever of the old one still applies.

import { seeded } from "../../common/random";
import { type Board, sameBoard, sizeOf } from "../../games/puzzle/board";
import { dailyBoard, KNIGHT_PUZZLE, LEVELS } from "../../games/puzzle/levels";
import { defaultGoal, type Puzzle, type Rule } from "../../games/puzzle/rules";
import { scrambled, solvableBoard } from "../../games/puzzle/shuffle";
import type { Position } from "../../workers/jobs/puzzle";
import type { Deal } from "./play";

/** The length of the random walk from the goal. */
export const SHUFFLES = { Easy: 6, Medium: 14, Hard: 28, Random: Infinity } as const;

export function level(number: number): Deal {
  return { puzzle: KNIGHT_PUZZLE, start: LEVELS[number - 1].board };
}

export function daily(date: string): Deal {
  return { puzzle: KNIGHT_PUZZLE, start: dailyBoard(date), date };
}

export function shuffle(puzzle: Puzzle, seed: number, moves: number = SHUFFLES.Medium): Deal {
  const random = seeded(seed);
  return { puzzle, start: moves === Infinity ? solvableBoard(puzzle.goal, random) : scrambled(puzzle, moves, random) };
}

/** A board that has been solved has nothing left to do under another rule, so there the start is kept. */
export function withRule(
  { puzzle: { goal }, board }: Position,
  start: Board,
  rule: Rule,
  size: number,
  seed: number,
  ownGoal?: Board,
): Deal {
  if (size !== sizeOf(goal)) return shuffle({ rule, goal: ownGoal ?? defaultGoal(rule, size) }, seed);
  return { puzzle: { rule, goal }, start: sameBoard(board, goal) ? start : board };
}

function ruleFor(typed: Board, { rule }: Puzzle): Rule {
  return typed.length === 9 ? "classic" : rule;
}

/** `ownGoal` is for a board of another size, here and in `withRule`. */
export function withBoard({ puzzle }: Position, start: Board, ownGoal?: Board): Deal {
  const rule = ruleFor(start, puzzle);
  return {
    puzzle: start.length === puzzle.goal.length ? puzzle : { rule, goal: ownGoal ?? defaultGoal(rule, sizeOf(start)) },
    start,
  };
}

export function withGoal({ puzzle, board }: Position, goal: Board, seed: number): Deal {
  const next = { rule: ruleFor(goal, puzzle), goal };
  return goal.length === board.length ? { puzzle: next, start: board } : shuffle(next, seed);
}
