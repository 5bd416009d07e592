import { type Board, blankFirst, blankLast, sizeOf, snail } from "./board";
import { isSolvable } from "./parity";
import { cellDistances, type Puzzle, type Rule } from "./rules";

export const USUAL_GOALS = { "blank-first": blankFirst, "blank-last": blankLast, snail };
export type GoalName = keyof typeof USUAL_GOALS;
export const GOAL_NAMES = Object.keys(USUAL_GOALS) as GoalName[];

export const GOAL_WORDS: Record<GoalName, string> = {
  "blank-first": "Blank first",
  "blank-last": "Blank last",
  snail: "Snail",
};

/** A random board is about 37 steps from its goal, and hardly ever this near. */
const FEW_SLIDES = 24;

function distanceBetween(rule: Rule, board: Board, goal: Board): number {
  const size = sizeOf(board);
  // `solve` counts the slides of every board, and is started once a board, so they get no table to build.
  const jumps = rule === "knight" ? cellDistances(rule, size) : undefined;
  const between = (from: number, to: number): number =>
    jumps?.[from][to] ??
    Math.abs(Math.floor(from / size) - Math.floor(to / size)) + Math.abs((from % size) - (to % size));
  return goal.reduce((sum, tile, cell) => sum + between(cell, board.indexOf(tile)), 0);
}

/** Whether a board looks made by sliding tiles away from a goal, and not by jumps. */
export function looksSlid(board: Board, goal: Board): boolean {
  const slides = distanceBetween("classic", board, goal);
  return slides < FEW_SLIDES && slides < distanceBetween("knight", board, goal);
}

/** Of the usual goals that a board can reach, the one that it looks nearest to. */
export function likelyGoal({ rule }: Puzzle, board: Board): GoalName | undefined {
  const size = sizeOf(board);
  const distanceTo = (name: GoalName): number => distanceBetween(rule, board, USUAL_GOALS[name](size));
  return GOAL_NAMES.filter((name) => isSolvable(board, USUAL_GOALS[name](size))).sort(
    (a, b) => distanceTo(a) - distanceTo(b),
  )[0];
}
