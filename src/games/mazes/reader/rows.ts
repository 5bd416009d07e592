import { refuse } from "../../graphs/reader/fault";
import { MAX_SIDE, type Maze } from "../maze";

/** A row of a maze, a character a cell, and the line of the file that it stands on. */
export interface Row {
  readonly text: string;
  readonly line: number;
}

/** Enough for the tallest maze, double-spaced, and then some. */
const MAX_LINES = 4 * MAX_SIDE;
/** Enough for the widest, with each cell in quotes and padded. */
const MAX_LINE = 8 * MAX_SIDE;
const TOO_LARGE = `A maze has at most ${MAX_SIDE} rows of ${MAX_SIDE} cells.`;

export function linesOf(text: string): Row[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) refuse(undefined, `the text has more than ${MAX_LINES} lines. ${TOO_LARGE}`);
  const long = lines.findIndex(({ length }) => length > MAX_LINE);
  if (long >= 0) refuse(long + 1, `the line has more than ${MAX_LINE} characters. ${TOO_LARGE}`);
  return lines.map((each, at) => ({ text: each, line: at + 1 }));
}

export function isBlank({ text }: Row): boolean {
  return !/\S/.test(text);
}

export function checkSize(width: number, height: number, line?: number): void {
  if (width > MAX_SIDE || height > MAX_SIDE) refuse(line, `the maze is ${width} wide and ${height} high. ${TOO_LARGE}`);
}

/** The length that most rows have, so that a ragged row is blamed and not its neighbours. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

export interface Legend {
  /** The cost of each character, by its code. */
  readonly costs: Int8Array;
  /** Says what the characters are. */
  readonly advice: string;
}

const UNKNOWN = -1;

/** Letters count in either case. */
export function legendOf(costs: Readonly<Record<string, number>>, advice: string): Legend {
  const table = new Int8Array(2 ** 16).fill(UNKNOWN);
  for (const [marks, cost] of Object.entries(costs))
    for (const mark of marks + marks.toLowerCase()) table[mark.charCodeAt(0)] = cost;
  return { costs: table, advice };
}

/** The rows all have one length. */
export function mazeOf(rows: readonly Row[], { costs, advice }: Legend): Maze {
  const width = rows[0].text.length;
  const cells = new Uint8Array(width * rows.length);
  rows.forEach(({ text, line }, y) => {
    for (let x = 0; x < width; x++) {
      const cost = costs[text.charCodeAt(x)];
      if (cost === UNKNOWN) refuse(line, `the cell ${x},${y} is ${nameOf(text.codePointAt(x) ?? 0)}. ${advice}`);
      cells[y * width + x] = cost;
    }
  });
  return { width, height: rows.length, cells };
}

function nameOf(code: number): string {
  const mark = String.fromCodePoint(code);
  return /\p{C}/u.test(mark) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${mark}"`;
}
