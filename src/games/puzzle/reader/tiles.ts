import { range } from "../../../common/range";
import { type Failure, fail, ok, type Result } from "../../../common/result";
import type { Board } from "../board";

export interface Written {
  readonly text: string;
  readonly line: number;
}

export const SHAPES = "A board is 4 rows of 4 or 3 rows of 3, or the same on one line.";

const BLANK = /^(?:[_.*?\-·•□■▢◻◼⬜⬛○◯×空]+|xx?|b|-1|blank|empty|gap|hole|space|null|none|nil|nan|na|빈칸)$/i;
/** With an exponent too, since NumPy's `savetxt` and MATLAB write 15 as `1.5e+01`. */
const NUMBER = /^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$/i;

export function isTileLike(text: string): boolean {
  return NUMBER.test(text) || BLANK.test(text);
}

/** `NaN` for what is no tile. In a hexadecimal board `b` is 11, and in any other the blank. */
function valuesOf(cells: readonly Written[]): number[] {
  const isHex = cells.length > 9 && cells.filter(({ text }) => text.length === 1 && /[a-f]/i.test(text)).length > 2;
  const values = cells.map(({ text }) => {
    if (isHex && /^[a-f]$/i.test(text)) return Number.parseInt(text, 16);
    if (NUMBER.test(text) && text[0] !== "-") return Number(text) === Math.floor(Number(text)) ? Number(text) : NaN;
    return BLANK.test(text) ? 0 : NaN;
  });
  // Some number the tiles from 1, and call the blank 16.
  return values.includes(0) ? values : values.map((value) => (value === cells.length ? 0 : value));
}

/** How many tiles a board of this many cells would lack. */
export function missingFrom(cells: readonly Written[]): number {
  return cells.length - new Set(valuesOf(cells).filter((value) => value < cells.length)).size;
}

export function isBoard(cells: readonly Written[]): boolean {
  return (cells.length === 9 || cells.length === 16) && missingFrom(cells) === 0;
}

/** Reads 9 or 16 cells as tiles, and checks that each is there once. */
export function readTiles(cells: readonly Written[]): Result<Board> {
  const board = valuesOf(cells);
  const at = board.findIndex((tile, cell) => !(tile < cells.length) || board.indexOf(tile) < cell);
  if (at < 0) return ok(board);
  const missing = range(cells.length).find((tile) => !board.includes(tile)) || "the blank";
  const cause = board[at] < cells.length ? `appears twice and ${missing} is missing` : "is out of range";
  const holds = `A board holds each of 0 to ${cells.length - 1} once.`;
  return refuse({ cells, line: cells[at].line }, `${board[at] ? `tile ${board[at]}` : "the blank"} ${cause}.`, holds);
}

/** A word among the numbers is a likelier cause than whatever else seems wrong. */
export function refuse(row: { cells: readonly Written[]; line: number }, cause: string, advice = SHAPES): Failure {
  const values = valuesOf(row.cells);
  // One row is too little to tell whether its board is hexadecimal.
  const stranger = row.cells.find(
    ({ text }, at) => Number.isNaN(values[at]) && (values.length > 8 || !/^[a-f]$/i.test(text)),
  );
  if (!stranger) return fail(`line ${row.line}: ${cause} ${advice}`);
  const { text, line } = stranger;
  const fault = /^-\d/.test(text) ? "negative" : NUMBER.test(text) ? "not a whole number" : "not a tile";
  const shown = (text.length > 20 ? `${text.slice(0, 20)}…` : text).replace(/\p{C}/gu, "?");
  return fail(`line ${line}: "${shown}" is ${fault}. ${advice}`);
}
