import { range } from "../../range";
import { fail, ok, type Result } from "../../result";
import type { Board } from "../board";
import { isBlankMark, isNumber } from "./lines";

export interface Written {
  readonly text: string;
  readonly line: number;
}

/** Reads 9 or 16 cells as tiles, and checks that each is there once. */
export function readTiles(cells: readonly Written[]): Result<Board> {
  const count = cells.length;
  const holds = `A board holds each of 0 to ${count - 1} once.`;
  const stranger = strangerAmong(cells);
  if (stranger) return fail(`${stranger} ${holds}`);
  const tiles = cells.map(({ text }) => (isBlankMark(text) ? 0 : Number(text)));
  // Some number the tiles from 1, and call the blank 16.
  const board = tiles.includes(0) ? tiles : tiles.map((tile) => (tile === count ? 0 : tile));

  for (const [at, tile] of board.entries()) {
    const { text, line } = cells[at];
    if (tile >= count) return fail(`line ${line}: tile ${shortened(text)} is out of range. ${holds}`);
    if (board.indexOf(tile) === at) continue;
    const missing = range(count).find((wanted) => !board.includes(wanted));
    const twice = tile === 0 ? "the blank" : `tile ${tile}`;
    return fail(`line ${line}: ${twice} appears twice and ${missing || "the blank"} is missing. ${holds}`);
  }
  return ok(board);
}

/** A sentence about the first cell that is neither a whole number nor a mark for the blank. */
export function strangerAmong(cells: readonly Written[]): string | undefined {
  const cell = cells.find(({ text }) => !isWholeNumber(text) && !isBlankMark(text));
  return cell && `line ${cell.line}: ${quoted(cell.text)} ${faultOf(cell.text)}.`;
}

function isWholeNumber(text: string): boolean {
  return isNumber(text) && !text.startsWith("-") && Math.floor(Number(text)) === Number(text);
}

function faultOf(text: string): string {
  if (/^-\d/.test(text)) return "is negative";
  return isNumber(text) || /^\.\d+$/.test(text) ? "is not a whole number" : "is not a tile";
}

function shortened(text: string): string {
  return text.length > 20 ? `${text.slice(0, 20)}…` : text;
}

/** Safe to print on a terminal. */
function quoted(text: string): string {
  return `"${shortened(text).replace(/[\p{C}]/gu, "?")}"`;
}
