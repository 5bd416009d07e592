// How `perfect` finds a move. The script that makes its book asks the same question in the same way.
import type { Job } from "../../search/job";
import type { Position } from "../twoPlayer/game";
import { drop, MIDDLE_FIRST, moverOf, openColumns, WIDTH, WINDOWS } from "./grid";
import { gridOf } from "./rules";
import type { FourSolver } from "./solver/solver";

/** What a quick answer may take, from an empty table. A winning move that takes more is in the book. */
export const QUICK_NODES = 2_000_000;
/** With this many stones on the board, it searches for as long as it takes. */
export const SURE_FROM = 8;

/** A win at once, then the moves that leave most windows one stone short, then from the middle. */
function likeliestFirst(position: Position): number[] {
  const grid = gridOf(position);
  function promiseOf(column: number): number {
    const { cells, winner } = drop(grid, column);
    const isThreat = (window: readonly number[]): boolean =>
      window.filter((cell) => cells[cell] === moverOf(grid)).length === 3 && window.some((cell) => cells[cell] === ".");
    return winner ? WINDOWS.length : WINDOWS.filter(isThreat).length;
  }
  return openColumns(grid, MIDDLE_FIRST).sort((a, b) => promiseOf(b) - promiseOf(a));
}

/** The first move that gets at least this outcome, 1 for a win or 0 for a draw, if any does. */
export function* moveFor(solver: FourSolver, position: Position, outcome: number): Job<number, number | undefined> {
  for (const column of likeliestFirst(position)) {
    if ((yield* solver.bound(position + column, -outcome)) <= -outcome) return column;
  }
  return undefined;
}

export const mirrored = (column: number): number => WIDTH + 1 - column;

export const mirrorOf = (position: Position): Position =>
  [...position].map((column) => mirrored(Number(column))).join("");

/** The same for a position and its mirror image, however either was reached. */
export function bookKeyOf(position: Position): { key: string; isMirrored: boolean } {
  const [own, other] = [position, mirrorOf(position)].map((each) => gridOf(each).cells);
  const isMirrored = own > other;
  return { key: isMirrored ? other : own, isMirrored };
}
