import { RULES } from "../games/tictactoe/game";
import { unwrapped } from "./checks";
import { gameOf, solvePosition } from "./twoPlayer";
import type { Budgeted, Game, Solution } from "./types.js";

/** A state is a board such as `"XX./OO./..."`, and a move is a cell from 0 to 8. X starts, and is "max". */
export const game: Game<string, number> = gameOf(RULES);

/** Three lines of `X`, `O` and `.`. */
export function show(position: string): string {
  return RULES.makePosition(unwrapped(RULES.parsePosition(position), position)).replaceAll("/", "\n");
}

export function solve(position: string, options: Budgeted = {}): Promise<Solution> {
  return solvePosition({ rules: RULES }, position, options);
}
