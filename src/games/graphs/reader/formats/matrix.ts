// A square table of costs, as rows of cells or as a literal. A row is where an edge leaves, and a column where it leads.
import { counted } from "../../../../common/words";
import { quoted } from "../../words";
import { isHeader, separatorOf } from "../cells";
import { addEdge, addNode, type Draft } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import { type Line, unmask } from "../line";
import { type Literal, unwrapped } from "../literal";
import type { Sheet } from "../sheet";
import { withoutTitles } from "../strays";
import { isNumber } from "../text";

interface Row {
  readonly line: number;
  readonly label?: string;
  readonly cells: readonly string[];
}

interface Table {
  /** The names of the columns. */
  readonly header?: readonly string[];
  /** Whether the header begins with an empty cell, above the rows' names. */
  readonly hasEmptyCorner?: boolean;
  readonly rows: readonly Row[];
}

/** No larger matrix fits in a text. */
const MAX_ROWS = 4096;
/** Enough rows to know a matrix by their names, although one of them is mistyped. */
const SAMPLE_ROWS = 3;
const NO_EDGE = /^(?:|[-–—.]|-1|∞|(?:\w+\.)?inf|infinity|none|null|nan)$/i;

const isZero = (cell: string): boolean => /^0*[.,]?0+(?:\.|e\+0+)?$/i.test(cell);
const isEmpty = (cell: string): boolean => isZero(cell) || NO_EDGE.test(cell);
const isCost = (cell: string): boolean => isNumber(cell) || NO_EDGE.test(cell);
const isAmong = (name: string | undefined, names: readonly string[]): boolean => indexAmong(name, names) >= 0;

/** Letter case counts only where it tells two names apart. */
function indexAmong(name: string | undefined, names: readonly string[]): number {
  const exact = name === undefined ? -1 : names.indexOf(name);
  return exact >= 0 ? exact : names.findIndex((other) => other.toLowerCase() === name?.toLowerCase());
}

export const matrix: Format<Sheet> = {
  isSurelyMine(sheet) {
    const { header = [], hasEmptyCorner, rows } = tableOf(sheet);
    const [first, second] = rows;
    if (!second || first.label === second.label) return false;
    const isNamed = ({ label }: Row): boolean => isAmong(label, header);
    if (hasEmptyCorner && rows.slice(0, SAMPLE_ROWS).filter(isNamed).length > 1) return true;
    return isNamed(first) && isNamed(second) && (first.cells.every(isCost) || second.cells.every(isCost));
  },
  isMine(sheet) {
    const { header, rows } = tableOf(sheet);
    const isSquare = rows.length > 2 && rows.every(({ cells }) => cells.length === rows.length && cells.every(isCost));
    if (!isSquare || (header && isHeader(header))) return false;
    return (
      rows.every(({ cells }, at) => isEmpty(cells[at])) ||
      (rows.length > 3 && rows.every(({ cells }) => cells.every((cell) => /^[01]$/.test(cell))))
    );
  },
  read(sheet, draft) {
    const { header, rows } = tableOf(sheet);
    if (rows.length === 0) refuse(sheet.lines[0]?.number, "no matrix was found. Give a row of costs for each node.");
    skipOtherLines(draft, sheet, header ? 1 : 0, rows);
    const listed = draft.said.node.length === rows.length ? draft.said.node.map(({ name }) => name) : undefined;
    const names = header ?? listed ?? rows.map(({ label }, at) => label ?? `${at}`);
    if (names.length !== rows.length)
      refuse(
        rows[rows.length - 1].line,
        `the matrix has ${counted(names.length, "column")} and ${counted(rows.length, "row")}.`,
      );
    if (!header && !listed && rows[0].label === undefined) noteNumbering(draft, rows);
    const labels = rows.map(({ label }, at) => label ?? names[at]);
    const columns = new Set<number>();
    for (const [at, { line, cells }] of rows.entries()) {
      const [label, column] = [labels[at], indexAmong(labels[at], names)];
      if (column < 0)
        refuse(line, `this row is ${quoted(label)}, and no column is. Give the rows and the columns the same names.`);
      if (columns.has(column)) refuse(line, `${quoted(label)} has two rows.`);
      if (cells.length !== names.length)
        refuse(line, `this row of the matrix has ${counted(cells.length, "cell")}, not ${names.length}.`);
      columns.add(column);
      addNode(draft, line, label);
    }
    const inRowOrder = rows.map((row) => ({ ...row, cells: Array.from(columns, (column) => row.cells[column]) }));
    addEdges(draft, labels, inRowOrder);
  },
};

function noteNumbering({ notes, warnings }: Draft, [top, ...below]: readonly Row[]): void {
  notes.push("The nodes are numbered from 0.");
  const isCounting = below.length > 2 && below.every(({ cells }, at) => cells[0] === `${at + 1}`);
  if (isCounting && !isNumber(top.cells[0]))
    warnings.push({ line: top.line, text: "this row and the first column were read as costs, and not as names." });
}

function addEdges(draft: Draft, names: readonly string[], rows: readonly Row[]): void {
  const isSame = (a: string, b: string): boolean => a === b || (isEmpty(a) && isEmpty(b));
  const isSymmetric = rows.every(({ cells }, from) => cells.every((cell, to) => isSame(cell, rows[to].cells[from])));
  for (const [from, { line, cells }] of rows.entries()) {
    for (let to = isSymmetric ? from : 0; to < cells.length; to++) {
      if (!isEmpty(cells[to]))
        addEdge(draft, isSymmetric ? "double arrow" : "dictionary", line, names[from], names[to], cells[to]);
    }
  }
  const offDiagonal = (test: (cell: string) => boolean): Row | undefined =>
    rows.find(({ cells }, from) => cells.some((cell, to) => to !== from && test(cell)));
  const withZero = offDiagonal((cell) => NO_EDGE.test(cell)) && offDiagonal(isZero);
  if (withZero)
    draft.warnings.push({
      line: withZero.line,
      text: "a 0 was read as no edge, and not as an edge that costs nothing.",
    });
}

function skipOtherLines(draft: Draft, { lines, literals }: Sheet, headers: number, rows: readonly Row[]): void {
  if (literals.length === 0) withoutTitles(draft, lines, (_, at) => at < lines.length - rows.length - headers);
  else
    for (const { number, raw } of lines)
      draft.warnings.push({ line: number, text: `${quoted(raw.trim())} is outside the matrix, and was skipped.` });
}

function tableOf({ lines, literals }: Sheet): Table {
  if (literals.length > 0) return tableOfLiterals(literals.map(({ value }) => value));
  return lines.length === 0 || lines.length > MAX_ROWS ? { rows: [] } : tableOfLines(lines);
}

/** One list of lists or a list on each line, and perhaps a list of the names. */
function tableOfLiterals(values: readonly Literal[]): Table {
  const nested = values.filter(({ items = [] }) => items.length > 0 && items.every((item) => item.items && !item.key));
  if (nested.length > 1) return { rows: [] };
  const lists = nested.length === 0 ? values : (unwrapped(nested[0]).items ?? []);
  // `float("inf")` comes as a list of one word.
  const cellsIn = ({ items = [] }: Literal): string[] =>
    items.flatMap(({ items: inner, text, key }) =>
      key ? ["a key"] : inner ? [inner.map((part) => part.text).join() || "a list"] : text.split(/\s+/),
    );
  const names =
    nested.length === 0
      ? undefined
      : values.find((value) => value !== nested[0] && value.items?.length === lists.length);
  return {
    header: names?.items?.map(({ text }) => text),
    rows: lists.map((list) => ({ line: list.line, cells: cellsIn(list) })),
  };
}

function tableOfLines(lines: readonly Line[]): Table {
  const separator = separatorOf(lines);
  const all = lines.map((line) => {
    const cells = separator === " " ? line.whole.trim().split(/\s+/) : line.whole.split(separator);
    // A line has lost the empty cells at its end, which its raw text still shows.
    const spare = separator === " " ? 0 : line.raw.split(separator).length - cells.length;
    return { line: line.number, cells: cells.map((cell) => unmask(line, cell)), spare };
  });
  const [top, ...below] = all.slice(
    Math.max(
      0,
      all.findIndex(({ cells }) => cells.length > 1),
    ),
  );
  const first = below[0]?.cells[0];
  // A header of numbers shows by its corner, which is no number, and by the first row's repeating its first name.
  const hasEmptyCorner = top.cells[0] === "" && !isCost(first ?? "");
  const hasNamedRow = below.slice(0, SAMPLE_ROWS).some(({ cells }) => isAmong(cells[0], top.cells.slice(1)));
  const isRepeated = first === top.cells[1] || (hasEmptyCorner && hasNamedRow);
  const hasCorner = first !== undefined && isRepeated && !isNumber(top.cells[0]) && !NO_EDGE.test(first);
  const header = hasCorner ? top.cells.slice(1) : top.cells.slice(1).every(isCost) ? undefined : top.cells;
  const body = header ? below : [top, ...below];
  const hasLabels = header ? hasCorner || first === header[0] : !isCost(top.cells[0]);
  return {
    header,
    hasEmptyCorner,
    rows: body.map(({ line, cells, spare }) => {
      const costs = cells.slice(hasLabels ? 1 : 0);
      const empty = Array<string>(Math.max(0, Math.min(spare, body.length - costs.length))).fill("");
      return { line, label: hasLabels ? cells[0] : undefined, cells: [...costs, ...empty] };
    }),
  };
}
