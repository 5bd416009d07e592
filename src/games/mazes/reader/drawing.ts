// A maze that is drawn line by line, perhaps under a title, indented, or with something between its cells.
import { refuse } from "../../graphs/reader/fault";
import { isBlank, type Row } from "./rows";

export interface Drawing {
  readonly rows: readonly Row[];
  /** What was decided, for the user to check. */
  readonly notes: readonly string[];
}

/** Prose has three letters in a row, which no maze has. Quotes and backticks fence a maze in a program or a page. */
const WORDS = /\p{L}{3}|^\s*(?:"""|'''|```)/u;

export function readDrawing(lines: readonly Row[]): Drawing {
  const isRow = (row: Row): boolean => !isBlank(row) && !/^[,;\s]*$/.test(row.text) && !isProse(row);
  let [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  if (first < 0) refuse(undefined, "the text holds no maze. Draw its walls with # and its ends with S and G.");
  const size = /^\s*(\d+)[\s,x×]+(\d+)\s*$/.exec(lines[first].text)?.slice(1).map(Number);
  const below = lines.slice(first + 1, last + 1).filter(isRow);
  if (size?.includes(below.length) && Math.min(...size) > 1) first = below[0].line - 1;
  // A row of open ground may be all spaces.
  const isOpenRow = (at: number, beside: number): boolean =>
    lines[at]?.text === " ".repeat(lines[beside].text.length) && lines[beside].text.includes(" ");
  while (isOpenRow(first - 1, first)) first--;
  while (isOpenRow(last + 1, last)) last++;

  const left = [...lines.slice(0, first), ...lines.slice(last + 1)].filter((row) => /[\p{L}\d]/u.test(row.text));
  const notes = left.length > 0 ? [`Line ${left[0].line} is ${left.length > 1 ? "among those " : ""}left out.`] : [];
  const rows = lines.slice(first, last + 1);
  const drawn = rows.filter((row) => !isBlank(row));
  const separator = [",", ";", "\t"].find((mark) => drawn.every(({ text }) => text.includes(mark)));
  // Tabs that only stand round the rows are margins.
  if (separator && drawn.some(({ text }) => text.trim().includes(separator)))
    return { rows: rows.filter(({ text }) => text.includes(separator)).map((row) => separated(row, separator)), notes };
  if (drawn.every(({ text }) => !/[#%]/.test(text)) && drawn.some(({ text }) => text.includes("0")))
    return { rows: drawn.map(({ text, line }) => ({ text: text.split(/\s+/).join(""), line })), notes };
  const framed = withoutMargins(rows, drawn);
  if (!isSpacedOut(framed)) return { rows: framed, notes };
  return {
    rows: framed.map(({ text, line }) => ({ text: text.replace(/(.) /g, "$1"), line })),
    notes: [...notes, "Every second column is blank, and is taken as the space between cells."],
  };
}

/** Beside a P, a run of o's is Pac-Man's capsules. */
function isProse({ text }: Row): boolean {
  return WORDS.test(text.replace(/ooo+/g, ""));
}

/** An empty cell is open. */
function separated({ text, line }: Row, separator: string): Row {
  const cells = text.split(separator).map((cell) => (cell.length === 1 ? cell : cell.trim().replace(/^"(.*)"$/, "$1")));
  if (cells.some((cell) => cell.length > 1)) refuse(line, "a cell is one character, such as # or 0.");
  return { text: cells.map((cell) => cell || " ").join(""), line };
}

/**
 * Spaces round a maze are margins if its sides are drawn, and so are empty lines inside it. If a side has a gap, they may
 * be ground, and are kept wherever they make the rows equal.
 */
function withoutMargins(rows: readonly Row[], drawn: readonly Row[]): Row[] {
  const left = Math.min(...drawn.map(({ text }) => text.search(/\S/)));
  const right = Math.max(...drawn.map(({ text }) => text.trimEnd().length));
  const hasGapAt = (x: number): boolean => rows.some(({ text }) => text.length >= right && text[x] === " ");
  const isEven = drawn.every(({ text }) => text.length === drawn[0].text.length);
  const isWalledIn = !hasGapAt(left) && !hasGapAt(right - 1);
  const isDoubleSpaced = rows.length > 3 && rows.every(({ text }, at) => (text === "") === (at % 2 === 1));
  const from = isEven && hasGapAt(left) ? 0 : left;
  const to = isEven && hasGapAt(right - 1) ? undefined : right;
  return (isWalledIn || isDoubleSpaced ? drawn : rows).map(({ text, line }) => ({ text: text.slice(from, to), line }));
}

function isSpacedOut(rows: readonly Row[]): boolean {
  return rows.length > 1 && rows[0].text.length > 3 && rows.every(({ text }) => /^(?:\S )*\S$/.test(text));
}
