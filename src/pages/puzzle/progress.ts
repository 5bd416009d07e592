// The levels and daily boards that the user has finished, which the browser keeps.
import * as v from "valibot";
import type { Format } from "../../common/stored/document";
import { type Board, sameBoard } from "../../games/puzzle/board";
import { dailyBoard, KNIGHT_PUZZLE, LEVELS } from "../../games/puzzle/levels";
import type { Puzzle } from "../../games/puzzle/rules";

export interface Best {
  readonly moves: number;
  readonly hints: number;
}

export interface Progress {
  /** By a level's number, or a daily board's date. */
  readonly bests: Readonly<Record<string, Best | undefined>>;
}

const amount = v.pipe(v.number(), v.integer(), v.minValue(0));

export const PROGRESS_FORMAT: Format<Progress> = {
  name: "progress",
  version: 1,
  schema: v.object({ bests: v.record(v.string(), v.object({ moves: amount, hints: amount })) }),
};

/** A board that has a name. */
export interface Named {
  readonly id: string;
  readonly name: string;
  readonly level?: number;
}

export function isKnightPuzzle({ rule, goal }: Puzzle): boolean {
  return rule === KNIGHT_PUZZLE.rule && sameBoard(goal, KNIGHT_PUZZLE.goal);
}

/** Told from the board itself, so that a name never stays on another board. */
export function namedBoard(puzzle: Puzzle, start: Board, date: string | undefined): Named | undefined {
  if (!isKnightPuzzle(puzzle)) return undefined;
  if (date && sameBoard(start, dailyBoard(date))) return { id: date, name: `Daily ${date}` };
  const level = LEVELS.findIndex(({ board }) => sameBoard(board, start)) + 1;
  return level > 0 ? { id: `${level}`, name: `Level ${level}`, level } : undefined;
}

export function withFinish({ bests }: Progress, id: string, finish: Best): Progress {
  const best = bests[id];
  const isBetter = !best || (finish.moves - best.moves || finish.hints - best.hints) < 0;
  return isBetter ? { bests: { ...bests, [id]: finish } } : { bests };
}

export function levelToPlay({ bests }: Progress): number {
  return LEVELS.findIndex((_, below) => !bests[below + 1]) + 1 || LEVELS.length;
}
