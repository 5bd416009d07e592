import type { Board } from "./board";

export interface Player {
  /** An empty cell of an unfinished board. */
  choose(board: Board): number;
  /** Shown each move of the opponent, with the board that it was made on. */
  watch?(board: Board, cell: number): void;
}
