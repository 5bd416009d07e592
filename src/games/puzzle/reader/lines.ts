// Turns text as people type and paste it into rows of cells. Assembling rows into boards is left to boards.ts.
import { fail, ok, type Result } from "../../result";

interface Cell {
  readonly text: string;
  /** The field's index where separators mark fields, else the offset at which the text ends. */
  readonly column: number;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
  /** The last column that the row has room for, filled or not. */
  readonly extent: number;
  readonly hasFields: boolean;
}

const BLANK_MARK = /^(?:[_.*?\-·•□■▢◻◼⬜⬛○◯×空]+|xx?|b|-1|blank|empty|gap|hole|space|null|none|nil|nan|na|빈칸)$/i;
/** Such as `#DIV/0!`, which is a wrong cell and not a comment. */
const SPREADSHEET_ERROR = /#(?:DIV\/0!|[A-Z]{3,5}[!?])(?=[,;\t]|$)/g;
/** With an exponent too, since NumPy's `savetxt` and MATLAB write 15 as `1.5e+01`. */
const NUMBER = /^[-+]?\d+(?:\.\d*)?(?:e[-+]\d+)?$/i;

/** The longest text that is read at once. It bounds the time and memory that the patterns below can take. */
const MAX_PIECE = 4096;

export function isBlankMark(text: string): boolean {
  return BLANK_MARK.test(text);
}

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** Reads lazily, so that a large file is never held a second time. */
export function* rowsOf(text: string): Generator<Result<Row> | { readonly title: number }> {
  let line = 0;
  for (const [, raw] of text.matchAll(/([^\r\n\u0085\u2028\u2029]*)(?:\r\n|.|$)/gs)) {
    line++;
    if (raw === "") continue;
    for (const piece of raw.length > MAX_PIECE ? piecesOf(raw) : [raw]) {
      if (piece.length > MAX_PIECE) {
        yield fail(`line ${line}: this line is far too long for a board. Put each board on a line of its own.`);
        return;
      }
      const content = /^[\d ]*$/.test(piece) ? piece : withoutLabel(plain(piece));
      if (isBorder(content)) continue;
      if (isTitle(content)) {
        yield { title: line };
        continue;
      }
      for (const part of content.replace(/[\])}][\s,;]*(?:[[({]|$)/g, "/").split("/")) {
        const row = splitRow(part, line);
        if (row.cells.length > 0) yield ok(row);
      }
    }
  }
}

/** Cuts a long line, such as a whole file of JSON, at the ends of its rows. */
function* piecesOf(line: string): Generator<string> {
  const end = line.search(/#|\/\//);
  for (const [, piece] of (end < 0 ? line : line.slice(0, end)).matchAll(/([^/\])}]+)(?:[\])}][\s,;]*)?/g)) {
    yield piece.trim();
  }
}

/** Folds full-width and typographic characters into ASCII, and drops what is invisible or a comment. */
function plain(line: string): string {
  return line
    .replaceAll("ｳ", "|")
    .normalize("NFKC")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .replaceAll("\x1a", "")
    .replace(/&nbsp;/g, " ")
    .replace(SPREADSHEET_ERROR, (error) => error.replace(/[#/]/g, ""))
    .replace(/(?:#|\/\/).*|^\s*(?:```|%).*/, "")
    .replace(/[‐-―−ー]/g, "-")
    .replace(/[、・]/g, ",")
    .replace(/[│┃║¦┆┊╎]/g, "|")
    .replace(/[「【〔]/g, "[")
    .replace(/[」】〕]/g, "]")
    .replace(/[。]/g, " ")
    .replace(/["'“”‘’`]/g, " ")
    .replace(/\[\s{0,4}\]/g, "[_]")
    .replace(/\[ *(\d\d?|_) *\](?= *\[)|(?<=\] {0,16})\[ *(\d\d?|_) *\]/g, " $1$2 ");
}

/** Drops what introduces a board on its own line: `board =`, `Stage 3:`, `np.array(`, `12.`, or a quote's `>`. */
function withoutLabel(line: string): string {
  const label =
    /^\s*(?:[{,]\s*)?(?:\p{L}[^:=,;|\t]{0,60}[:=](?!\d\d\b:?(?![\s,;/]))|\d+[:)](?=\s)|\d+\.(?= +\d+[ ,])|>+)/u;
  return line.replace(label, "").replace(/^\s*\p{L}[\w.]*\(/u, "(");
}

/** A rule, a bracket or an empty row. A lone mark may still be the blank of a board written one cell a line. */
function isBorder(line: string): boolean {
  if (/^\s*(?:[_.*?-]|__),?\s*$/.test(line)) return false;
  return /^[\s+\-=_|:*~.,;[\](){}\u2500-\u259f]*$/.test(line);
}

/** Words and few numbers. A row with one mistyped tile has more numbers than words, so it is never skipped as a title. */
function isTitle(line: string): boolean {
  if (/^\s*([34]) ?[x×] ?\1\s*$/.test(line)) return true;
  let words = 0;
  let numbers = 0;
  for (const [token] of line.matchAll(/[^\s,;|[\](){}]+/g)) {
    if (isNumber(token) || isBlankMark(token)) numbers++;
    else if (/\p{L}/u.test(token)) words++;
  }
  return words > 0 && numbers <= words && numbers < 8;
}

function splitRow(part: string, line: number): Row {
  const text = part.replace(/[[\](){}]/g, " ").replace(/\b\d\d?(?:[-:]\d\d?){2,}\b/g, (run) => run.replace(/\D/g, " "));
  const fields = text.split(/[,;|\t]/);
  const tokens = fields.map((field) => [...field.matchAll(/\S+/g)]);
  // A table may hold a whole board in one field, beside its number or its length.
  const whole = tokens.filter(({ length }) => length === 9 || length === 16);
  if (fields.length > 1 && whole.length === 1 && tokens.every((field) => field === whole[0] || field.length <= 1)) {
    return splitRow(fields[tokens.indexOf(whole[0])], line);
  }
  const hasFields = fields.length > 1;
  const cells = tokens.flatMap((field, index) =>
    field.map((token) => ({ text: token[0], column: hasFields ? index : token.index + token[0].length })),
  );
  return { line, cells, extent: hasFields ? fields.length - 1 : text.length, hasFields };
}
