import { range } from "../../common/range";

/** Tiles row by row, with 0 for the blank: 16 of them, or 9. */
export type Board = readonly number[];

export function sizeOf(board: Board): number {
  return Math.sqrt(board.length);
}

export function blankFirst(size: number): Board {
  return range(size * size);
}

export function blankLast(size: number): Board {
  return range(size * size).map((cell) => (cell + 1) % (size * size));
}

/** The tiles in a clockwise spiral from the top left, with the blank at its end. */
export function snail(size: number): Board {
  const board = range(size * size).fill(0);
  let [row, column, down, right] = [0, 0, 0, 1];
  for (let tile = 1; tile < size * size; tile++) {
    board[row * size + column] = tile;
    const isInside = column + right >= 0 && column + right < size;
    if (!isInside || board[(row + down) * size + column + right] !== 0) [down, right] = [right, -down];
    [row, column] = [row + down, column + right];
  }
  return board;
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.length === b.length && a.every((tile, cell) => tile === b[cell]);
}

export function swapped(board: Board, a: number, b: number): Board {
  return board.with(a, board[b]).with(b, board[a]);
}

/** The wire format: a line a row, with one space between numbers. */
export function makeBoard(board: Board): string {
  const size = sizeOf(board);
  return range(size)
    .map((row) => `${board.slice(row * size, (row + 1) * size).join(" ")}\n`)
    .join("");
}
