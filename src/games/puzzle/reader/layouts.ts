// The ways in which rows make a board. The first layout that fits the rows ahead reads them.

import { range } from "../../../common/range";
import { type Failure, fail, type Result } from "../../../common/result";
import { counted } from "../../../common/words";
import type { Board } from "../board";
import { isBoard, isTileLike, missingFrom, readTiles, refuse, SHAPES, type Written } from "./tiles";
import { type Cell, cellsOf, isPacked, MAX_PIECE, type Row } from "./tokens";

interface Reading {
  /** How many rows it takes. Without a board they are a heading. */
  readonly rows: number;
  readonly board?: Result<Board>;
  readonly label?: string;
}

/** `rows` run up to the next title. `near` are the row before them, and the three after the first. */
type Layout = (rows: readonly Row[], near: readonly (Row | undefined)[]) => Reading | false;

const LAYOUTS: readonly Layout[] = [unread, wideBoard, packedRows, heading, line, column];

export function readFirst(ahead: readonly Row[], before?: Row): Reading {
  const end = ahead.findIndex(({ title }, at) => at > 0 && title !== undefined);
  const rows = end < 0 ? ahead : ahead.slice(0, end);
  const near = [before, ...ahead.slice(1, 4)];
  const reading = LAYOUTS.reduce<Reading | false>((found, layout) => found || layout(rows, near), false) || grid(rows);
  if (reading.board?.ok === false)
    return { ...reading, board: otherShape(rows) ?? otherShape(rows.slice(1), rows[0]) ?? reading.board };
  const [first, second] = rows;
  if (reading.rows === 1 || second.line === first.line) return { ...reading, label: first.label || reading.label };
  // Where each row has a label, they name the rows.
  return { ...reading, label: (!second.label && first.label) || first.title?.replace(/[,;\s]{0,50}$/, "").trim() };
}

function unread([row]: readonly Row[]): Reading | false {
  const cause = row.text.length > MAX_PIECE ? "this line is far too long for a board." : "this record has no tiles.";
  return row.cells.length === 0 && refused(row, cause);
}

/** The first row of a 9×9 or 16×16 board may be a whole board in itself, and then the second is none. */
function wideBoard(rows: readonly Row[]): Reading | false {
  const [{ cells }, second] = rows;
  const fault =
    cells.length > 8 &&
    cells.length === second?.cells.length &&
    isBoard(cells) &&
    !isBoard(second.cells) &&
    otherShape(rows);
  return fault ? { rows: 1, board: fault } : false;
}

/** `105 384 762`, on one line or three. */
function packedRows(rows: readonly Row[]): Reading | false {
  const side = rows[0].cells[0].text.length;
  const taken = rows.slice(0, rows[0].cells.length === 1 ? side : 1);
  const words = side === 3 || side === 4 ? cellsOf(taken) : [];
  const cells = words.flatMap(({ text, line }) => [...text].map((tile) => ({ text: tile, line })));
  const fits = words.length === side && cells.length === side ** 2 && isPacked(words.map(({ text }) => text).join(""));
  return fits && { rows: taken.length, board: readTiles(cells) };
}

/** A size such as `4 4`, or one number above a wider row. */
function heading([{ cells }]: readonly Row[], [, next]: readonly (Row | undefined)[]): Reading | false {
  if (!next || cells.length > 2 || !cells.every(({ text }) => /^\d{1,6}\.?$/.test(text) && text === cells[0].text))
    return false;
  const number = Number(cells[0].text);
  // Above anything but a row of numbers, three digits could be a packed row.
  const isWider =
    next.cells.length > 1 || (cells[0].text.length < 3 && (next.cells[0]?.text.length > 2 || next.title !== undefined));
  const isSize = next.cells.length === number || next.cells.length === number ** 2;
  return isWider && (isSize || cells.length === 1) && { rows: 1, label: isSize ? undefined : `${number}` };
}

/** A board on one line, perhaps between a label and further columns. */
function line([row]: readonly Row[], near: readonly (Row | undefined)[]): Reading | false {
  if (row.cells.length < 8) return false;
  const { cells, windows, starts } = windowsOf(row);
  // Where the tiles could begin at two places, the lines around it may show which.
  const alike = starts.length > 1 ? near.filter((other) => other?.cells.length === row.cells.length) : [];
  const shown = alike.map((other) => windowsOf(other as Row).starts).find(({ length }) => length === 1);
  const [start, rival] = shown && starts.includes(shown[0]) ? shown : starts;
  if (rival !== undefined) {
    const cause = `the board could begin at number ${start + 1} or at number ${rival + 1} of this line.`;
    return { rows: 1, board: fail(`line ${row.line}: ${cause} Remove the numbers that are not tiles.`) };
  }
  if (start !== undefined) return { rows: 1, board: readTiles(windows[start]), label: textBefore(row, cells[start]) };

  const [nearest] = windows.toSorted((a, b) => missingFrom(a) - missingFrom(b));
  if (nearest && (windows.length === 1 || missingFrom(nearest) < 3)) return { rows: 1, board: readTiles(nearest) };
  const count = cells.length;
  const lacksOne = count === 8 || count === 15;
  // A separator at the end of the line may be just that, so it cannot stand for the blank.
  const filled = lacksOne && row.hasFields && row.extent === count && withBlank(row, range(count + 1), Infinity);
  if (filled) return { rows: 1, board: readTiles(filled) };
  const side = Math.sqrt(count);
  const note = lacksOne
    ? ". If the blank is left out, write 0 for it"
    : side % 1 === 0
      ? `, as a ${side}×${side} board has`
      : "";
  return refused({ ...row, cells }, `this line has ${counted(count, "number")}${note}.`);
}

/** The cells of a line among which its tiles must be, each run of a board's length, and those runs that are boards. */
function windowsOf(row: Row): { cells: readonly Cell[]; windows: (readonly Cell[])[]; starts: number[] } {
  if (isBoard(row.cells)) return { cells: row.cells, windows: [row.cells], starts: [0] };
  const long = new Set(
    row.cells.filter(({ group }, at) => group === row.cells[at + 7]?.group).map(({ group }) => group),
  );
  const field = row.cells.filter(({ group }) => long.size !== 1 || long.has(group));
  const isNoWord = ({ text }: Cell): boolean => isTileLike(text) || !/^\p{L}{2,}$/u.test(text);
  const cells = field.slice(field.findIndex(isNoWord), field.findLastIndex(isNoWord) + 1);
  const size = cells.length > 13 ? 16 : 9;
  // All the numbers from 0 to 11, say, are a larger board that is cut short, and no 3×3 one with further columns.
  const isLarger = cells.length > 23 || (cells.length > size + 1 && missingFrom(cells) === 0);
  const windows = range(isLarger ? 0 : Math.max(0, cells.length - size + 1)).map((at) => cells.slice(at, at + size));
  return { cells, windows, starts: range(windows.length).filter((at) => isBoard(windows[at])) };
}

/** One cell a line. Only the sixteenth tells whether the first nine were a board of their own. */
function column(rows: readonly Row[]): Reading | false {
  if (widthOf(rows) !== 1) return false;
  const taken = rows.slice(
    0,
    isBoard(cellsOf(rows.slice(0, 9))) && !(rows.length > 15 && isBoard(cellsOf(rows))) ? 9 : 16,
  );
  const wide = taken.find(({ cells }) => cells.length !== 1);
  if (wide) return refused(wide, `this line has ${wide.cells.length} numbers, but those around it have one each.`);
  if (taken.length === 9 || taken.length === 16) return { rows: taken.length, board: readTiles(cellsOf(taken)) };
  return refused(rows[0], `a column of ${counted(taken.length, "number")} begins here, not of 16 or 9.`);
}

function grid(ahead: readonly Row[]): Reading {
  const [first] = ahead;
  const width = widthOf(ahead);
  if (width !== 3 && width !== 4) return refused(first, `this row has ${counted(first.cells.length, "number")}.`);
  // Where the rows share a line, a label may come before the first, and further columns after the last.
  const rows = ahead.slice(0, width).map((row, at) => {
    const isEnd = first.line === ahead[width - 1]?.line && at % (width - 1) === 0;
    return isEnd ? { ...row, cells: at === 0 ? row.cells.slice(-width) : row.cells.slice(0, width) } : row;
  });
  const full = rows.filter(({ cells }) => cells.length === width);
  const columns = full[0].cells.map(({ column }) => column);
  // Where full rows end in a separator or a border, a row that ends in the blank has that too.
  const room = full[0].hasFields ? Math.max(...full.map(({ extent }) => extent)) : columns[width - 1];
  const cells: Written[] = [];
  for (const row of rows) {
    const filled = full.includes(row)
      ? row.cells
      : row.hasFields === full[0].hasFields && withBlank(row, columns, room);
    const advice = row.cells.length === width - 1 ? "If the blank belongs here, write 0 for it." : SHAPES;
    if (!filled) return refused(row, `this row has ${counted(row.cells.length, "number")}, not ${width}.`, advice);
    cells.push(...filled);
  }
  const board = readTiles(cells);
  // A board that is short of rows takes some from the next one, across a gap wider than those between its own.
  const gap = rows.findIndex(({ line }, at) => at > 1 && line - rows[at - 1].line > rows[1].line - first.line);
  const own = gap < 0 || board.ok ? rows.length : gap;
  if (own === width) return { rows: width, board, label: textBefore(first, rows[0].cells[0]) };
  return refused(rows[own - 1], `the board ends after ${counted(own, "row")} of ${width}.`);
}

/** The fault of a whole board of a size that is not played, perhaps below a line that gives the size. */
function otherShape(rows: readonly Row[], sizeLine?: Row): Failure | undefined {
  const width = rows[0]?.cells.length;
  if (!(width > 1) || (sizeLine && sizeLine.cells.length !== 2)) return undefined;
  const isWhole = (from: number, count: number): boolean => {
    const cells = cellsOf(rows.slice(from, from + count).filter((row) => row.cells.length === width));
    return cells.length === count * width && missingFrom(cells) === 0;
  };
  // The top rows of a larger board may be whole by chance, so the end, a gap or another such board must follow.
  const endsAt = (count: number): boolean => !(rows[count]?.line <= rows[count - 1].line + 1) || isWhole(count, count);
  const height = range(rows.length + 1).findLast((count) => count > 1 && isWhole(0, count) && endsAt(count));
  if (height === undefined || (height === width && (width === 3 || width === 4))) return undefined;
  return refuse(rows[0], `this is a board of ${height}×${width}.`);
}

/** The middle width of the first three rows, since one row may lack its blank or have a number too many. */
function widthOf(rows: readonly Row[]): number {
  const widths = rows.slice(0, 3).map(({ cells }) => cells.length);
  const isOneLine = rows[0].line === rows[2]?.line && widths[0] > widths[1] && widths[2] > widths[1];
  return isOneLine ? widths[1] : widths.sort((a, b) => a - b)[widths.length >> 1];
}

/** Fills in the blank where a row leaves exactly one column visibly empty. For the last, it must extend to `room`. */
function withBlank(row: Row, columns: readonly number[], room: number): Written[] | undefined {
  const empty = columns.filter((column) => !row.cells.some((cell) => cell.column === column));
  if (empty.length !== 1 || row.cells.length !== columns.length - 1) return undefined;
  if (empty[0] === columns.at(-1) && row.extent < room) return undefined;
  return (row.cells as readonly Written[]).toSpliced(columns.indexOf(empty[0]), 0, { text: "0", line: row.line });
}

function textBefore({ text, cells }: Row, cell: Cell): string {
  return text.slice(cells[0].start, cell.start).replace(/["“”]|[\s,;|:=.'"()[\]{}-]+$/g, "");
}

function refused(row: Row, cause: string, advice?: string): Reading {
  return { rows: 1, board: refuse(row, cause, advice) };
}
