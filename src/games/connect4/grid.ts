// The board of four in a row. A column is 1 to 7 from the left, and a cell is 0 to 41, row by row from the top.
import { range } from "../../common/range";
import type { Mark } from "../twoPlayer/game";

export const WIDTH = 7;
export const HEIGHT = 6;
export const CELLS = WIDTH * HEIGHT;
export const COLUMNS: readonly number[] = range(WIDTH).map((index) => index + 1);
export const MIDDLE_FIRST: readonly number[] = [4, 3, 5, 2, 6, 1, 7];

export interface Grid {
  /** A character a cell: `X`, `O` or `.`. */
  readonly cells: string;
  readonly stones: number;
  readonly winner?: Mark;
  /** The windows' worth to X, less their worth to O. */
  readonly balance: number;
}

export const EMPTY_GRID: Grid = { cells: ".".repeat(CELLS), stones: 0, balance: 0 };

/** The 69 places where four stones can make a line. */
export const WINDOWS: readonly (readonly number[])[] = range(CELLS).flatMap((first) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].flatMap(([right, down]) => {
    const [lastColumn, lastRow] = [(first % WIDTH) + 3 * right, Math.floor(first / WIDTH) + 3 * down];
    const fits = lastColumn >= 0 && lastColumn < WIDTH && lastRow < HEIGHT;
    return fits ? [range(4).map((step) => first + step * (right + down * WIDTH))] : [];
  }),
);
const WINDOWS_THROUGH = range(CELLS).map((cell) => WINDOWS.filter((window) => window.includes(cell)));

/** What a window is worth to a player who has so many stones in it, and the other none. */
const WORTH = [0, 1, 4, 16, 16];

export function moverOf({ stones }: Grid): Mark {
  return stones % 2 === 0 ? "X" : "O";
}

/** The cell on which a stone would come to rest. It is below 0 if the column is full. */
export function landingOf({ cells }: Grid, column: number): number {
  let cell = CELLS - WIDTH + column - 1;
  while (cell >= 0 && cells[cell] !== ".") cell -= WIDTH;
  return cell;
}

/** None once somebody has won. */
export function openColumns({ cells, winner }: Grid, order = COLUMNS): number[] {
  return winner ? [] : order.filter((column) => cells[column - 1] === ".");
}

export function drop(grid: Grid, column: number, mark = moverOf(grid)): Grid {
  const { cells, stones, balance } = grid;
  const landing = landingOf(grid, column);
  let gain = 0;
  let winner: Mark | undefined;
  for (const window of WINDOWS_THROUGH[landing]) {
    let own = 0;
    let others = 0;
    for (const cell of window) {
      if (cells[cell] === mark) own++;
      else if (cells[cell] !== ".") others++;
    }
    if (others === 0) gain += WORTH[own + 1] - WORTH[own];
    else if (own === 0) gain += WORTH[others];
    if (own === 3) winner = mark;
  }
  return {
    cells: cells.slice(0, landing) + mark + cells.slice(landing + 1),
    stones: stones + 1,
    winner,
    balance: balance + (mark === "X" ? gain : -gain),
  };
}

export function winningWindows({ cells, winner }: Grid): (readonly number[])[] {
  return WINDOWS.filter((window) => window.every((cell) => cells[cell] === winner));
}

export function rowsOf({ cells }: Grid): string[] {
  return range(HEIGHT).map((row) => cells.slice(row * WIDTH, (row + 1) * WIDTH));
}
