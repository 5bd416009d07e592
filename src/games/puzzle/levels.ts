import { seeded } from "../../common/random";
import { type Board, blankFirst } from "./board";
import type { Puzzle } from "./rules";
import { scrambled } from "./shuffle";

/** The rule and goal of the levels, the lessons and the daily board. */
export const KNIGHT_PUZZLE: Puzzle = { rule: "knight", goal: blankFirst(4) };

/** `par` is the length of a shortest solution, which a test proves. Up to par 6 no tile has to move twice. */
export const LEVELS: readonly { readonly par: number; readonly board: Board }[] = [
  { par: 3, board: [6, 0, 2, 3, 4, 5, 8, 7, 1, 9, 10, 11, 12, 13, 14, 15] },
  { par: 3, board: [9, 1, 2, 3, 4, 5, 0, 7, 8, 15, 10, 11, 12, 13, 14, 6] },
  { par: 4, board: [6, 1, 2, 3, 4, 0, 8, 7, 14, 9, 10, 11, 12, 13, 5, 15] },
  { par: 5, board: [9, 1, 2, 3, 0, 5, 13, 7, 8, 15, 10, 11, 12, 4, 14, 6] },
  { par: 6, board: [9, 7, 2, 3, 4, 5, 8, 0, 1, 15, 10, 11, 12, 13, 14, 6] },
  { par: 7, board: [9, 7, 4, 3, 10, 5, 6, 2, 8, 0, 1, 11, 12, 13, 14, 15] },
  { par: 8, board: [13, 1, 9, 3, 4, 5, 15, 7, 8, 6, 10, 2, 12, 11, 14, 0] },
  { par: 9, board: [9, 1, 4, 3, 11, 5, 13, 7, 8, 15, 10, 0, 12, 2, 14, 6] },
  { par: 10, board: [9, 1, 11, 3, 2, 5, 6, 0, 8, 7, 10, 4, 12, 13, 14, 15] },
  { par: 12, board: [9, 1, 11, 3, 4, 12, 6, 8, 14, 2, 0, 5, 10, 13, 7, 15] },
  { par: 14, board: [13, 7, 2, 3, 4, 14, 11, 15, 1, 9, 10, 5, 12, 0, 8, 6] },
  { par: 16, board: [7, 8, 1, 3, 4, 5, 13, 14, 9, 15, 10, 2, 12, 11, 6, 0] },
  { par: 18, board: [6, 15, 4, 3, 10, 5, 8, 9, 1, 13, 7, 2, 12, 11, 14, 0] },
  { par: 20, board: [15, 1, 11, 5, 10, 14, 6, 9, 8, 4, 3, 13, 12, 0, 7, 2] },
  { par: 24, board: [15, 1, 7, 13, 10, 2, 8, 0, 5, 14, 3, 4, 12, 9, 11, 6] },
];

const DAILY_WALK = 12;

/** The same for everyone on a date, which is written like `2026-12-31`. A frozen fixture pins it. */
export function dailyBoard(date: string): Board {
  return scrambled(KNIGHT_PUZZLE, DAILY_WALK, seeded(...date.split("-").map(Number)));
}
