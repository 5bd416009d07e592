import { range } from "../../range";
import { fail, ok, type Result } from "../../result";
import type { Board } from "../board";
import { type Row, rowsOf } from "./lines";
import { readTiles, type Written } from "./tiles";

export const MAX_INPUT_BYTES = 16 * 1024 * 1024;
export const TOO_LARGE = "the input is larger than 16 MiB. Split it into smaller files.";

const SHAPES = "A board is 4 rows of 4 or 3 rows of 3, or the same on one line.";

export interface FoundBoard {
  readonly board: Board;
  readonly line: number;
}

/** The boards of a text in order. The first fault ends the list. */
export function* readBoards(text: string): Generator<Result<FoundBoard>> {
  let isEmpty = true;
  for (const rows of groupRows(text)) {
    const found = rows.ok ? readRows(rows.value) : rows;
    yield found;
    if (!found.ok) return;
    isEmpty = false;
  }
  if (isEmpty) yield fail(`no board was found. ${SHAPES}`);
}

export function parseBoard(text: string): Result<Board> {
  if (text.length > MAX_INPUT_BYTES) return fail(TOO_LARGE);
  const [first, second] = readBoards(text);
  if (!first.ok) return first;
  if (!second) return ok(first.value.board);
  return second.ok ? fail(`line ${second.value.line}: a second board begins here. Give just one.`) : second;
}

/** Gathers the rows of each board. A board that a title or the end cuts short is passed on, to be refused. */
function* groupRows(text: string): Generator<Result<Row[]>> {
  let rows: Row[] = [];
  for (const item of rowsOf(text)) {
    if ("ok" in item && !item.ok) yield item;
    else if ("ok" in item) rows.push(item.value);
    if (rows.length > 0 && ("title" in item || rows.length >= rowsWanted(rows))) {
      yield ok(rows);
      rows = [];
    }
  }
  if (rows.length > 0) yield ok(rows);
}

/** Only one row can lack its blank, so the wider of the first two tells the width. */
function widthOf(rows: readonly Row[]): number {
  return Math.max(rows[0].cells.length, rows[1]?.cells.length ?? 0);
}

function rowsWanted(rows: readonly Row[]): number {
  if (rows[0].cells.length > 4) return 1;
  if (rows.length === 1) return 2;
  const width = widthOf(rows);
  if (width > 1) return width > 4 ? 2 : width;
  // One cell a line: nine that make a whole 3×3 board are taken as one.
  return rows.length === 9 && readTiles(rows.flatMap(written)).ok ? 9 : 16;
}

function written({ cells, line }: Row): Written[] {
  return cells.map(({ text }) => ({ text, line }));
}

function readRows(rows: readonly Row[]): Result<FoundBoard> {
  const board = rows.length === 1 ? readLine(rows[0]) : readGrid(rows);
  return board.ok ? ok({ board: board.value, line: rows[0].line }) : board;
}

function readLine(row: Row): Result<Board> {
  const cells = written(row);
  if (cells.length === 9 || cells.length === 16) return readTiles(cells);
  if (cells.length === 10 || cells.length === 17) {
    const numbered = readTiles(cells.slice(1));
    if (numbered.ok && !readTiles(cells.slice(0, -1)).ok) return numbered;
    if (numbered.ok)
      return fail(`line ${row.line}: ${cells.length} numbers, and either the first or the last is extra. Remove one.`);
  }
  if (row.hasFields && (cells.length === 8 || cells.length === 15) && row.extent === cells.length) {
    const filled = withBlank(row, range(row.extent + 1));
    if (filled) return readTiles(filled);
  }
  return fail(`line ${row.line}: this line has ${numbers(cells.length)}. ${SHAPES}`);
}

function readGrid(rows: readonly Row[]): Result<Board> {
  const width = widthOf(rows);
  const last = rows[rows.length - 1];
  if (width === 1) {
    const wide = rows.find(({ cells }) => cells.length > 1);
    if (!wide && (rows.length === 9 || rows.length === 16)) return readTiles(rows.flatMap(written));
    return fail(`line ${rows[0].line}: this line has 1 number. ${SHAPES}`);
  }
  if (width !== 3 && width !== 4) {
    return fail(`line ${rows[0].line}: this row has ${numbers(rows[0].cells.length)}. ${SHAPES}`);
  }

  const columns = rows.find(({ cells }) => cells.length === width)?.cells.map(({ column }) => column) ?? [];
  const cells: Written[] = [];
  for (const row of rows) {
    const filled = row.cells.length === width ? written(row) : withBlank(row, columns);
    if (!filled) {
      const advice = row.cells.length === width - 1 ? "If the blank belongs here, write 0 for it." : SHAPES;
      return fail(`line ${row.line}: this row has ${numbers(row.cells.length)}, not ${width}. ${advice}`);
    }
    cells.push(...filled);
  }
  if (rows.length < width)
    return fail(`line ${last.line}: the board ends after ${rows.length} rows of ${width}. ${SHAPES}`);
  return readTiles(cells);
}

/** Fills in the blank where a row leaves exactly one of the board's columns visibly empty. */
function withBlank(row: Row, columns: readonly number[]): Written[] | undefined {
  const empty = columns.filter((column) => !row.cells.some((cell) => cell.column === column));
  if (empty.length !== 1 || row.cells.length !== columns.length - 1 || empty[0] > row.extent) return undefined;
  return written(row).toSpliced(columns.indexOf(empty[0]), 0, { text: "0", line: row.line });
}

function numbers(count: number): string {
  return count === 1 ? "1 number" : `${count} numbers`;
}
