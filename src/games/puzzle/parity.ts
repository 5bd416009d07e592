import { type Board, sizeOf, swapped } from "./board";

export interface Parity {
  /** Pairs of tiles in the wrong order, the 0 included. */
  readonly inversions: number;
  readonly row: number;
  readonly column: number;
  readonly sum: number;
}

/** A move is one swap and changes the blank's square colour. Each flips the parity of `sum`, so together they keep it. */
export function parityOf(board: Board): Parity {
  let inversions = 0;
  board.forEach((tile, cell) => {
    for (let earlier = 0; earlier < cell; earlier++) if (board[earlier] > tile) inversions++;
  });
  const row = Math.floor(board.indexOf(0) / sizeOf(board));
  const column = board.indexOf(0) % sizeOf(board);
  return { inversions, row, column, sum: inversions + row + column };
}

export function isSolvable(board: Board, goal: Board): boolean {
  return parityOf(board).sum % 2 === parityOf(goal).sum % 2;
}

/** Swapping any two tiles flips the parity. This puts the first misplaced one home, where it can. */
export function mend(board: Board, goal: Board): { readonly tiles: [number, number]; readonly board: Board } {
  const cell = board.findIndex((tile, at) => tile !== 0 && goal[at] !== 0 && tile !== goal[at]);
  const tiles: [number, number] = cell >= 0 ? [board[cell], goal[cell]] : [1, 2];
  return { tiles, board: swapped(board, board.indexOf(tiles[0]), board.indexOf(tiles[1])) };
}
