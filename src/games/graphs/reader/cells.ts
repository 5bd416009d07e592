// The cells of a table whose rows are lines.
import { type Line, unmask } from "./line";
import { isNumber } from "./text";

const SEPARATORS = { "\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces" };
export type Separator = keyof typeof SEPARATORS;

/** As in `A B 1,5`. */
const DECIMAL_COMMA = /^[^\s,]+ +[^\s,]+ +\d+,\d+$/;

/** The sign that the most lines hold. Of several, it is the first that puts a number in the last line's third cell. */
export function separatorOf(lines: readonly Line[]): Separator {
  const signs = Object.keys(SEPARATORS) as Separator[];
  const holds = (text: string, sign: Separator): boolean =>
    sign === " "
      ? text.includes(" ") && (!/[\t;|,]/.test(text) || DECIMAL_COMMA.test(text))
      : text.includes(sign) && !DECIMAL_COMMA.test(text);
  const counts = signs.map((sign) => lines.filter(({ text }) => holds(text, sign)).length);
  const commonest = signs.filter((_, at) => counts[at] > 0 && counts[at] === Math.max(...counts));
  const last = lines[lines.length - 1];
  return commonest.find((sign) => isNumber(cellsOf(last, sign)[2] ?? "")) ?? commonest[0] ?? " ";
}

export function nameOfSeparator(separator: Separator): string {
  return SEPARATORS[separator];
}

export function cellsOf(line: Line, separator: Separator, text = line.text): string[] {
  return split(text, separator).map((cell) => unmask(line, cell));
}

/** A cost may also follow a colon, and names with spaces may stand in columns that wider gaps divide. */
function split(text: string, separator: Separator): string[] {
  if (separator !== " ") {
    const cells = text.split(separator);
    return cells.length === 2 ? [cells[0], ...cells[1].split(":")] : cells;
  }
  const words = text.trim().split(/\s*[:=]\s*|\s+/);
  const columns = words.length > 3 ? text.trim().split(/ {2,}/) : [];
  return columns.length === 3 ? columns : words;
}

const COLUMNS = [
  /^(?:from|source|src|start|origin|parent|tail|(?:node|city|vertex)[ _]?[1a]|(?:from|source|start)[ _]?\w+)$/i,
  /^(?:to|target|dst|dest|destination|end|child|head|node|neighbou?r|(?:node|city|vertex)[ _]?[2b]|(?:to|target|end)[ _]?(?:node|city|id))$/i,
  /^(?:edge[ _]?)?(?:cost|weight|distance|dist|length|km|miles|time|w)\b/i,
];

/** Where a header has an edge's two ends and its cost, or -1. */
export function columnsOf(header: readonly string[]): number[] {
  return COLUMNS.map((pattern) => header.findIndex((word) => pattern.test(word)));
}

export function isHeader(cells: readonly string[]): boolean {
  if (cells.some(isNumber)) return false;
  const [from, to, cost] = columnsOf(cells);
  // `start,end` alone may well be an edge.
  return from >= 0 && to >= 0 && (cost >= 0 || !/^start$/i.test(cells[from]));
}
