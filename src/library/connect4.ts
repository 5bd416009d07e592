import { rowsOf } from "../games/connect4/grid";
import { gridOf, RULES } from "../games/connect4/rules";
import { FourSolver } from "../games/connect4/solver/solver";
import { unwrapped } from "./checks";
import { gameOf, solvePosition } from "./twoPlayer";
import type { Budgeted, Game, Solution } from "./types.js";

/** A state is the columns played, such as `"4453"`, and a move is a column from 1 to 7. X starts, and is "max". */
export const game: Game<string, number> = gameOf(RULES);

/** Six lines of `X`, `O` and `.`, the top row first. */
export function show(position: string): string {
  return rowsOf(gridOf(unwrapped(RULES.parsePosition(position), position))).join("\n");
}

/** A position of fewer than eight stones can take minutes. */
export function solve(position: string, options: Budgeted = {}): Promise<Solution> {
  return solvePosition({ rules: RULES, loadSolver: async () => new FourSolver() }, position, options);
}
