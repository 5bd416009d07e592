// Turns text as people type and paste it into rows of cells. Which rows make a board is left to layouts.ts.
import { withLettersAsNumbers } from "./letters";
import { type Passage, passagesOf } from "./records";
import { isBoard, isTileLike, type Written } from "./tiles";

export interface Cell extends Written {
  /** Where its word begins in the row's text. The tiles of `1-0-5` or `105384762` share one. */
  readonly start: number;
  /** The field's index where separators mark fields, else the offset at which the word ends. */
  column: number;
  /** Shared by cells that only spaces divide, or that were written as one word. */
  readonly group: number;
}

export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly Cell[];
  /** The last column that the row has room for, filled or not. */
  readonly extent: number;
  readonly hasFields: boolean;
  label?: string;
  /** The title above it, which no board runs across. It is empty at the ends of a record's field. */
  title?: string;
}

type Heading = Pick<Row, "title" | "label">;

/** The longest text that is read at once. It bounds the time and memory that the patterns below can take. */
export const MAX_PIECE = 4096;

// The Windows console's borders have the bytes of katakana in Shift JIS, and the upright one that of ウ.
const [SEPARATORS, OPENING, CLOSING] = [",;|\\t、・│┃║¦┆┊╎", "\\[({「【〔", "\\])}」】〕"];
const TOKENS = {
  box: "\\[ *(?:\\d\\d?|_|) *\\]",
  rowEnd: `/|[${CLOSING}](?=[\\s,;"']*(?:[${OPENING}]|$))[\\s,;]*`,
  separator: `[${SEPARATORS}]|(?<!\\p{L})ウ(?!\\p{L})`,
  divider: `[${OPENING}${CLOSING}:=]|&nbsp;|\\p{L}[\\w.]{0,40}(?=\\()`,
  word: `\\d\\d?(?::\\d\\d?){2,}|#\\w+/[0A]!?|#?(?:(?!&nbsp;|(?<=\\d)ウ)[^\\s${SEPARATORS}${OPENING}${CLOSING}:=/#。"'“”‘’\`])+`,
};
const TOKEN = new RegExp(`(${Object.values(TOKENS).join(")|(")})`, "gu");
/** A spreadsheet's `#DIV/0!` is a wrong cell, and no comment. */
const COMMENT = /\/\/|#(?!DIV\/0!|N\/A|[A-Z]{3,5}[!?](?:[,;\t]|$))|^\s*(?:```|%)/;
const DASHES = /[‐-―−ー]/g;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\cZ]/gu;

/** `board =`, `Stage 3:`, `12)`, `12.` or `Puzzle #3` before a board, or a quotation's `>`. */
const LABEL =
  /^[\s"'{,]*(?:(\p{L}(?:[^:=,;|\t#/]|#\d|\/(?!\/)){0,60})[:=](?!\d\d:\d)|(\d+)(?:[:)]\s|\.(?= +\d+[ ,]))|([\p{L} ]{0,60}#\d{1,6})\b[.:)]?(?=(?:\D*\d){7})|>+)/u;
/** A rule, a bracket or an empty row. A lone mark may still be the blank of a board written one cell a line. */
const BORDER = /^(?!\s*(?:[_.*?-]|__),?\s*$)[\s+\-‐-―−ー=_|¦:*~.,;"'[\](){}\u2500-\u259f\u30a1-\u30fc]*$/;
const HEX_ROW = /^(?:[\da-f_]{4} ?)+$|^(?=.*[a-f\d])(?:. ){3}.$/i;
/** Such as `17/05/2026` or `3/10`. */
const DATE = /\b\d{1,4}(?:\/\d{1,4}){1,2}\b/g;
/** Of a board on one line. */
const FEWEST_TILES = 8;
/** A size, or the letters above a spreadsheet's columns. */
const HEADING = /^\s*\d\d? ?[x×] ?\d\d?\s*$|^\W*a\W+b\W+c(?:\W+d)?\W*$/i;

/** Reads lazily, so that a large file's rows are never all held. */
export function* rowsOf(source: string): Generator<Row> {
  let above: Heading = {};
  for (const passage of withLettersAsNumbers(passagesOf(source))) {
    const { text, field } = passage;
    if (field) above = { title: "" };
    for (const piece of text.length > MAX_PIECE ? piecesOf(text) : [text]) {
      const found = rowsIn(piece, passage);
      if (!Array.isArray(found)) above = { title: found.title ?? above.title, label: found.label };
      for (const row of Array.isArray(found) ? found : []) {
        row.title = above.title;
        row.label = field?.label || row.label || above.label;
        above = {};
        yield row;
      }
    }
    if (field) above = { title: "" };
  }
}

/** Cuts a long line, such as a whole file of JSON, at the ends of its rows. */
function* piecesOf(line: string): Generator<string> {
  for (const [, piece] of line.split(/#|\/\//, 1)[0].matchAll(/([^/\])}]+)(?:[\])}][\s,;]*)?/g)) yield piece.trim();
}

/** A row without cells stands for a board that cannot be read at all. */
function rowsIn(raw: string, { line, field }: Passage): Row[] | Heading {
  const unread: Row[] = [{ line, text: raw, cells: [], extent: 0, hasFields: false }];
  if (raw.length > MAX_PIECE) return unread;
  const text = raw.normalize("NFKC").replace(INVISIBLE, "");
  const [head = "", name, number, hashed] = LABEL.exec(text) ?? [];
  const isCommentedOut =
    hashed?.[0] === "#" && isBoard(cellsOf(tokenise(text.replace("#", "").split(COMMENT, 1)[0], line)));
  if (isCommentedOut) return [];
  // In `easy 1 2 3 4 5 6 7 8 0 moves: 22`, what comes before the colon is no label.
  if (name && /(?:\d\D*){7}/.test(name) && !isTitle(tokenise(name, line)))
    return tokenise(text.split(COMMENT, 1)[0], line);

  const rest = text.slice(head.length).split(COMMENT, 1)[0];
  const rows = BORDER.test(rest) ? [] : tokenise(rest, line);
  const label = (name ?? number ?? hashed)?.replace(/["']/g, "").trim();
  if (rows.length === 0) return field?.isBoard ? unread : label ? { label } : [];
  rows[0].label = label;
  const isRemark = name !== undefined && cellsOf(rows).length < 3 && !/[[({]/.test(rest);
  return field?.isBoard || !(isRemark || isTitle(rows, name) || HEADING.test(rest)) ? rows : { title: text };
}

/** A title has at least as many words as numbers. A row with one mistyped tile has not, so it is never skipped. */
function isTitle(rows: readonly Row[], name?: string): boolean {
  const cells = cellsOf(rows);
  const texts = cells.map(({ text }) => text);
  const words = texts.filter((text) => !isTileLike(text) && /\p{L}|^\d{4}-/u.test(text));
  if (words.length === 0 || holdsPackedTiles(rows)) return false;
  // Three numbers in one word are a date or a time.
  const numbers = cells.filter(({ text, group }) => isTileLike(text) && group >= 0).length;
  const inDates = rows[0].text.match(DATE)?.join("/").split("/").length ?? 0;
  return numbers < FEWEST_TILES && numbers - inDates <= words.length + (name ? 1 : 0);
}

/** Whether what look like words are tiles: hexadecimal ones, or several that are written as one word. */
function holdsPackedTiles(rows: readonly Row[]): boolean {
  const cells = cellsOf(rows);
  const texts = cells.map(({ text }) => text);
  const packedRows = texts.filter((text) => text.length === rows.length && /^[\da-f]{3,4}$/i.test(text));
  const hasRun = cells.some(
    ({ start, text }, at) => start === cells[at + 3]?.start || isPacked(text + (texts[at + 1] ?? "")),
  );
  return hasRun || packedRows.length > 1 || HEX_ROW.test(texts.join(" "));
}

function tokenise(text: string, line: number): Row[] {
  const rows: Row[] = [];
  let cells: Cell[] = [];
  let [field, group] = [0, 0];
  function endRow(end: number): void {
    if (field === 0) for (const cell of cells) cell.column = cell.start + cell.text.length;
    if (cells.length > 0) rows.push({ line, text, cells, extent: field || end, hasFields: field > 0 });
    [cells, field] = [[], 0];
  }
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const { index: start, 1: box, 2: rowEnd, 3: separator, 5: word } = token;
    if (box || word) {
      const parts = box ? [box.slice(1, -1).trim() || "_"] : tilesIn(word.replace(DASHES, "-"), cells.length < 8);
      for (const part of parts)
        cells.push({ text: part, line, start, column: field, group: parts.length > 1 ? -1 - start : group });
    } else if (rowEnd) endRow(start);
    else group++;
    if (separator) field++;
  }
  endRow(text.length);
  return rows;
}

/** Splits tiles that are written as one word. After the tiles, a long number is rather a count of nodes. */
function tilesIn(word: string, mayBePacked: boolean): string[] {
  if (word.length < 5) return [word];
  const parts = word.split(/[-:]/.test(word) ? /[-:]/ : /[._]/);
  if (parts.filter((part) => /^(?:\d\d?|[a-fx_])$/i.test(part)).length >= 3) return parts.filter(Boolean);
  const digits = word.replace(/^0x(?=.{14})/i, "");
  return mayBePacked && isPacked(digits) ? [...digits] : [word];
}

/** Whether a word is a board of one character a tile, or could be one after a slip. */
export function isPacked(word: string): boolean {
  if (word.length < 7 || word.length > 20) return false;
  const tiles = new Set(word.toLowerCase().match(word.length > 12 ? /[\da-f]/g : /[0-8]/g)).size;
  return word.length > 12 ? tiles >= 13 : tiles >= 7 && !/\d{4}-\d\d-/.test(word);
}

export function cellsOf(rows: readonly Row[]): Cell[] {
  return ([] as Cell[]).concat(...rows.map(({ cells }) => cells));
}
