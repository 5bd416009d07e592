// Most opponents can be told as a list of habits. Each in turn, if it applies, is followed with some probability, and
// then picks evenly among its cells; if none is followed, any empty cell is played.

import { other } from "../twoPlayer/moves";
import { safeMoves } from "./analysis";
import { type Board, CENTRE, CORNERS, emptyCells, turnOf, winningCells } from "./board";

export const HABITS = ["wins", "blocks", "safe", "centre", "corners"] as const;
export type Habit = (typeof HABITS)[number];
export type Habits = Readonly<Record<Habit, number>>;

/** The probability of each of the nine cells. */
export type Odds = readonly number[];

/** A player that does not learn is nothing but its odds on each board. */
export type Policy = (board: Board) => Odds;

/** The habits that would narrow the choice on a board, in the order in which they are tried, by their place in `HABITS`. */
export type Occasions = readonly { readonly habit: number; readonly cells: readonly number[] }[];

export function occasionsOn(board: Board): Occasions {
  const empty = emptyCells(board);
  const cellsOf: Record<Habit, readonly number[]> = {
    wins: winningCells(board, turnOf(board)),
    blocks: winningCells(board, other(turnOf(board))),
    safe: safeMoves(board),
    centre: empty.filter((cell) => cell === CENTRE),
    corners: empty.filter((cell) => CORNERS.includes(cell)),
  };
  return HABITS.map((name, habit) => ({ habit, cells: cellsOf[name] })).filter(
    ({ cells }) => cells.length > 0 && cells.length < empty.length,
  );
}

/** `chances` has the probability of each of `HABITS`. */
export function oddsOfHabits(chances: readonly number[], occasions: Occasions, empty: readonly number[]): number[] {
  const odds = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let undecided = 1;
  for (let at = 0; at < occasions.length; at++) {
    const { habit, cells } = occasions[at];
    spread(odds, cells, undecided * chances[habit]);
    undecided *= 1 - chances[habit];
  }
  spread(odds, empty, undecided);
  return odds;
}

function spread(odds: number[], cells: readonly number[], chance: number): void {
  for (let at = 0; at < cells.length; at++) odds[cells[at]] += chance / cells.length;
}
