import { range } from "../../range";
import { type Failure, fail, ok, type Result } from "../../result";
import type { Board } from "../board";
import { type Row, rowsOf } from "./lines";
import { readTiles, strangerAmong, type Written } from "./tiles";

export const MAX_INPUT_BYTES = 16 * 1024 * 1024;
const TOO_LARGE = "the input is larger than 16 MiB. Split it into smaller files.";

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
  const rows: Row[] = [];
  for (const item of rowsOf(text)) {
    if ("title" in item) {
      while (rows.length > 0) yield ok(takeBoard(rows));
    } else if (item.ok) {
      if (rows.length === 1 && isSizeOf(rows[0], item.value)) rows.pop();
      rows.push(item.value);
      if (rows.length >= rowsWanted(rows)) yield ok(takeBoard(rows));
    } else yield item;
  }
  while (rows.length > 0) yield ok(takeBoard(rows));
}

/** Programming exercises put a board's size on a line above it. */
function isSizeOf({ cells }: Row, next: Row): boolean {
  return cells.length === 1 && next.cells.length > 1 && cells[0].text === String(next.cells.length);
}

/** With one cell a line, only the sixteenth tells whether the first nine were a board of their own. */
function takeBoard(rows: Row[]): Row[] {
  const isWhole = (count: number): boolean =>
    rows.length >= count && readTiles(rows.slice(0, count).flatMap(written)).ok;
  return rows.splice(0, rows.length > 9 && isWhole(9) && !isWhole(16) ? 9 : rows.length);
}

/** The middle width of the first three rows, since one row may lack its blank or have a number too many. */
function widthOf(rows: readonly Row[]): number {
  const widths = rows.slice(0, 3).map(({ cells }) => cells.length);
  return widths.sort((a, b) => a - b)[widths.length >> 1];
}

function rowsWanted(rows: readonly Row[]): number {
  if (rows[0].cells.length >= 8) return 1;
  if (rows.length < 3) return 3;
  const width = widthOf(rows);
  return width === 1 ? 16 : Math.min(width, 4);
}

function written({ cells, line }: Row): Written[] {
  return cells.map(({ text }) => ({ text, line }));
}

function readRows(rows: readonly Row[]): Result<FoundBoard> {
  const board = rows.length === 1 ? readLine(rows[0]) : widthOf(rows) === 1 ? readColumn(rows) : readGrid(rows);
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
  if (cells.length === 8 || cells.length === 15) {
    // A separator at the end of the line may be just that, so it cannot stand for the blank.
    const filled = row.hasFields && row.extent === cells.length && withBlank(row, range(row.extent + 1), Infinity);
    if (filled) return readTiles(filled);
    return misshapen(row, `this line has ${cells.length} numbers. If the blank is left out, write 0 for it. ${SHAPES}`);
  }
  const side = Math.sqrt(cells.length);
  const likeness = side > 4 && Number.isInteger(side) ? `, as a ${side}×${side} board has` : "";
  return misshapen(row, `this line has ${numbers(cells.length)}${likeness}. ${SHAPES}`);
}

function readColumn(rows: readonly Row[]): Result<Board> {
  const wide = rows.find(({ cells }) => cells.length > 1);
  if (wide) return misshapen(wide, `this line has ${wide.cells.length} numbers, but those before it have one each.`);
  if (rows.length === 9 || rows.length === 16) return readTiles(rows.flatMap(written));
  return misshapen(rows[0], `a column of ${rows.length} numbers begins here, not of 16 or 9. ${SHAPES}`);
}

function readGrid(rows: readonly Row[]): Result<Board> {
  const width = widthOf(rows);
  const full = rows.filter(({ cells }) => cells.length === width);
  if (width !== 3 && width !== 4) {
    if (full.length === 1) return misshapen(rows[0], `this row has ${numbers(rows[0].cells.length)}. ${SHAPES}`);
    return misshapen(full[0], `the rows are ${width} numbers wide, as on a ${width}×${width} board. ${SHAPES}`);
  }

  const columns = full[0].cells.map(({ column }) => column);
  // Where full rows end in a separator or a border, a row that ends in the blank has that too.
  const room = full[0].hasFields ? Math.max(...full.map(({ extent }) => extent)) : columns[width - 1];
  const cells: Written[] = [];
  for (const row of rows) {
    const filled = full.includes(row)
      ? written(row)
      : row.hasFields === full[0].hasFields && withBlank(row, columns, room);
    if (!filled) {
      const advice = row.cells.length === width - 1 ? "If the blank belongs here, write 0 for it." : SHAPES;
      return misshapen(row, `this row has ${numbers(row.cells.length)}, not ${width}. ${advice}`);
    }
    cells.push(...filled);
  }
  const board = rows.length === width ? readTiles(cells) : undefined;
  if (board?.ok) return board;
  const own = rowsBeforeGap(rows);
  if (board && own === width) return board;
  return misshapen(rows[own - 1], `the board ends after ${own} rows of ${width}. ${SHAPES}`);
}

/** A board that is short of rows takes some from the next one, across a gap wider than those between its own. */
function rowsBeforeGap(rows: readonly Row[]): number {
  const gap = rows.findIndex(({ line }, at) => at > 1 && line - rows[at - 1].line > rows[1].line - rows[0].line);
  return gap < 0 ? rows.length : gap;
}

/** Fills in the blank where a row leaves exactly one column visibly empty. For the last, it must extend to `room`. */
function withBlank(row: Row, columns: readonly number[], room: number): Written[] | undefined {
  const empty = columns.filter((column) => !row.cells.some((cell) => cell.column === column));
  if (empty.length !== 1 || row.cells.length !== columns.length - 1) return undefined;
  if (empty[0] === columns.at(-1) && row.extent < room) return undefined;
  return written(row).toSpliced(columns.indexOf(empty[0]), 0, { text: "0", line: row.line });
}

/** A word among the numbers is a likelier cause of a wrong count than the count itself. */
function misshapen(row: Row, cause: string): Failure {
  const stranger = strangerAmong(written(row));
  return fail(stranger ? `${stranger} ${SHAPES}` : `line ${row.line}: ${cause}`);
}

function numbers(count: number): string {
  return count === 1 ? "1 number" : `${count} numbers`;
}
