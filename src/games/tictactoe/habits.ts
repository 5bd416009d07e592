// Most opponents can be told as a list of habits. Each in turn, if it applies, is followed with some probability, and
// then picks evenly among its cells; if none is followed, any empty cell is played.
import { safeMoves } from "./analysis";
import { type Board, CENTRE, CORNERS, emptyCells, other, turnOf, winningCells } from "./board";
import { perBoard } from "./memo";

export const HABITS = ["wins", "blocks", "safe", "centre", "corners"] as const;
export type Habit = (typeof HABITS)[number];
export type Habits = Readonly<Record<Habit, number>>;

/** The probability of each of the nine cells. */
export type Odds = readonly number[];

/** A player that does not learn is nothing but its odds on each board. */
export type Policy = (board: Board) => Odds;

interface Occasion {
  readonly habit: Habit;
  readonly cells: readonly number[];
}

const emptyOn = perBoard(emptyCells);

/** The habits that would narrow the choice on a board, in the order in which they are tried. */
export const occasionsOn = perBoard((board): Occasion[] => {
  const empty = emptyOn(board);
  const cellsOf: Record<Habit, readonly number[]> = {
    wins: winningCells(board, turnOf(board)),
    blocks: winningCells(board, other(turnOf(board))),
    safe: safeMoves(board),
    centre: empty.filter((cell) => cell === CENTRE),
    corners: empty.filter((cell) => CORNERS.includes(cell)),
  };
  return HABITS.map((habit) => ({ habit, cells: cellsOf[habit] })).filter(
    ({ cells }) => cells.length > 0 && cells.length < empty.length,
  );
});

export function oddsOfHabits(habits: Habits, board: Board): number[] {
  const odds = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let undecided = 1;
  for (const { habit, cells } of occasionsOn(board)) {
    for (const cell of cells) odds[cell] += (undecided * habits[habit]) / cells.length;
    undecided *= 1 - habits[habit];
  }
  const empty = emptyOn(board);
  for (const cell of empty) odds[cell] += undecided / empty.length;
  return odds;
}
