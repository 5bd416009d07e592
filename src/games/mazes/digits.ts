// A maze as JSON, for links and for the key of a job: its width, and a digit for each cell.
import { strFromU8, strToU8 } from "fflate";
import type { Maze } from "./maze";

export type Digits = readonly [width: number, cells: string];

const ZERO = 48;

export function digitsOf({ width, cells }: Maze): Digits {
  const codes = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = cells[cell] + ZERO;
  return [width, strFromU8(codes)];
}

export function mazeOfDigits([width, digits]: Digits): Maze {
  const cells = strToU8(digits);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] -= ZERO;
  return { width, height: cells.length / width, cells };
}
