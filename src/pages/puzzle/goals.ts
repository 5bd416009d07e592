import { type Board, blankFirst, blankLast, sizeOf, snail } from "../../games/puzzle/board";
import { isSolvable } from "../../games/puzzle/parity";
import { cellDistances, type Puzzle } from "../../games/puzzle/rules";

export const USUAL_GOALS = { "blank-first": blankFirst, "blank-last": blankLast, snail };
export type GoalName = keyof typeof USUAL_GOALS;
export const GOAL_NAMES = Object.keys(USUAL_GOALS) as GoalName[];

export const GOAL_WORDS: Record<GoalName, string> = {
  "blank-first": "Blank first",
  "blank-last": "Blank last",
  snail: "Snail",
};

/** Of the usual goals that a board can reach, the one that it looks nearest to. */
export function likelyGoal({ rule }: Puzzle, board: Board): GoalName | undefined {
  const size = sizeOf(board);
  const distances = cellDistances(rule, size);
  const distanceTo = (name: GoalName): number =>
    USUAL_GOALS[name](size).reduce((sum, tile, cell) => sum + distances[cell][board.indexOf(tile)], 0);
  return GOAL_NAMES.filter((name) => isSolvable(board, USUAL_GOALS[name](size))).sort(
    (a, b) => distanceTo(a) - distanceTo(b),
  )[0];
}
