// An edge list: two names and perhaps a cost on each line, with or without a header.
import { quoted } from "../../words";
import { cellsOf, columnsOf, isHeader, nameOfSeparator, type Separator, separatorOf } from "../cells";
import { addEdge, addSetting, type Draft, type Form, roleOf } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import { type Line, mostOf } from "../line";
import type { Sheet } from "../sheet";
import {
  addBareEstimate,
  addStrayEdge,
  checkLength,
  isUnrelated,
  MAX_TITLES,
  plainEdgeIn,
  refuseLine,
  withoutTitles,
} from "../strays";
import { isNumber } from "../text";
import { hasColonHead } from "./adjacency";
import { isCostFunction } from "./costs";
import { hasAttributes } from "./networkx";

interface Row {
  readonly line: Line;
  readonly cells: readonly string[];
}

const EXAMPLE = 'Write one edge a line, as in "A - B: 3" or "A,B,3".';
/** Gephi's `Type` column. */
const DIRECTIONS: Readonly<Record<string, Form>> = {
  directed: "arrow",
  undirected: "double arrow",
  mutual: "double arrow",
};

export const edges: Format<Sheet> = {
  isMine({ lines }) {
    const isOther = (line: Line): unknown =>
      line.link || hasColonHead(line) || isCostFunction(line) || hasAttributes(line);
    return headerIn(lines) !== undefined || !mostOf(lines, isOther);
  },
  read({ lines }, draft) {
    for (const line of lines) checkLength(line);
    const header = headerIn(lines);
    const separator = header?.separator ?? separatorOf(lines);
    const all = lines.map((line) => ({ line, cells: cellsOf(line, separator) }));
    const rows = withoutSettings(draft, all, separator, header !== undefined);
    const model = rows.findLast(hasCost) ?? rows[rows.length - 1];
    const left = withoutTitles(
      draft,
      rows.map(({ line }) => line),
      (line, at) => (header ? line.number < header.line.number : isTitle(rows.slice(at), model, separator)),
    );
    const body = rows.slice(rows.length - left.length);
    if (header) addBelowHeader(draft, body, cellsOf(header.line, separator), separator);
    else addRows(draft, body, separator);
  },
};

function headerIn(lines: readonly Line[]): { line: Line; separator: Separator } | undefined {
  return lines
    .slice(0, MAX_TITLES)
    .filter(({ link, text }) => !link && !/^\w+ ?:/.test(text))
    .map((line) => ({ line, separator: separatorOf([line]) }))
    .find(({ line, separator }) => isHeader(cellsOf(line, separator)));
}

function addBelowHeader(draft: Draft, rows: readonly Row[], header: readonly string[], separator: Separator): void {
  const [from, to, named] = columnsOf(header);
  const type = header.findIndex((word) => /^type$/i.test(word));
  const hasDirections = rows.some(({ cells }) => Object.hasOwn(DIRECTIONS, cells[type]?.toLowerCase()));
  // A third column of any other name is the cost, as there is nothing else for it to be.
  const width = header.filter(Boolean).length;
  const isCostNext = named < 0 && !hasDirections && (width === 2 ? to > from : width === 3 && to === header.length - 2);
  const cost = isCostNext ? to + 1 : named;
  const body = rows.filter(({ cells }) => !isHeader(cells));
  if (cost < 0) warnOfUnreadNumbers(draft, rows[0].line, header, body, [from, to]);
  if (named >= 0 && body.length > 0 && body.every(({ cells }) => !cells[named])) {
    const text = `the column ${quoted(header[named])} is empty, so every edge costs 1. Is each heading above its column?`;
    draft.warnings.push({ line: rows[0].line.number, text });
  }
  for (const { line, cells } of body) {
    if (cells.length <= Math.max(from, to) || (line.link && separator === " ")) addOddLine(draft, line, separator);
    else if (cells.length > Math.max(header.length, cost + 1))
      refuseLine(
        line,
        `has ${cells.length} cells, and the header ${header.length}. Put a name in quotes if it holds ${nameOfSeparator(separator)}.`,
      );
    else {
      const form = hasDirections ? directionOf(cells[type] ?? "", line) : "list";
      addEdge(draft, form, line.number, cells[from], cells[to], cells[cost] || undefined);
    }
  }
}

/** Where no column is named as the cost, one of numbers may be meant for it. */
function warnOfUnreadNumbers(
  { warnings }: Draft,
  { number }: Line,
  header: readonly string[],
  body: readonly Row[],
  ends: readonly number[],
): void {
  const unread = header.find(
    (word, at) =>
      !ends.includes(at) && !/^(?:id|no)?$/i.test(word) && body.some(({ cells }) => isNumber(cells[at] ?? "")),
  );
  if (unread === undefined) return;
  const text = `the column ${quoted(unread)} was skipped, so every edge costs 1. If it holds the costs, call it "cost".`;
  warnings.push({ line: number, text });
}

function directionOf(cell: string, { number }: Line): Form {
  const word = cell.toLowerCase();
  return Object.hasOwn(DIRECTIONS, word) ? DIRECTIONS[word] : refuse(number, 'the type is "Directed" or "Undirected".');
}

function addRows(draft: Draft, rows: readonly Row[], separator: Separator): void {
  const weighted = rows.filter(hasCost);
  const hasNumberNames = weighted.some((row) => filled(row).slice(0, 2).some(isNumber));
  const hasMarkedCosts = /[:=]/.test(rows[0]?.line.text ?? "");
  for (const row of rows) {
    const { line } = row;
    const cells = filled(row);
    if (!hasMarkedCosts && addBareEstimate(draft, line)) continue;
    if (cells.length < 2 || hasColonHead(line) || (line.link && (separator === " " || plainEdgeIn(line)))) {
      addOddLine(draft, line, separator);
      continue;
    }
    if (cells.length > 3) {
      const advice = separator === " " ? "Where names have spaces, put commas between them." : EXAMPLE;
      refuseLine(line, `is more than two names and a cost. ${advice}`);
    }
    if (cells.length === 2 && weighted.length > 0 && !hasNumberNames && isNumber(cells[1]))
      refuseLine(line, 'has one name and a number. An edge has two names, and an estimate is "h(A) = 3".');
    if (cells.some((cell) => /^[^)]*\([^)]*$/.test(cell) && line.text.includes(cell)))
      refuseLine(line, "has a bracket in a name that is not closed. Put such a name in quotes.");
    addEdge(draft, "list", line.number, cells[0], cells[1], cells[2]);
  }
}

function addOddLine(draft: Draft, line: Line, separator: Separator): void {
  if (addBareEstimate(draft, line) || addStrayEdge(draft, line)) return;
  refuseLine(
    line,
    `is not an edge of this list, which has ${nameOfSeparator(separator)} between its cells. ${EXAMPLE}`,
  );
}

/** Without the empty columns to the left of a table. */
function filled({ cells }: Row): readonly string[] {
  return cells[0] === "" ? cells.slice(cells.findIndex(Boolean)) : cells;
}

function hasCost(row: Row): boolean {
  return isNumber(filled(row)[2] ?? "");
}

/** `start,A` is a setting above or below edges with costs, unless one of those has a node of that name. */
function withoutSettings(draft: Draft, rows: readonly Row[], separator: Separator, hasHeader: boolean): readonly Row[] {
  const [first, last] = [rows.findIndex(hasCost), rows.findLastIndex(hasCost)];
  const headerAt = hasHeader ? rows.findIndex(({ cells }) => isHeader(cells)) : -1;
  const nodes = new Set(rows.flatMap((row) => (hasCost(row) ? filled(row).slice(0, 2) : [])));
  return rows.filter((row, at) => {
    const isOutside = at < headerAt || (first >= 0 && at !== headerAt && (at < first || at > last));
    const [word, ...values] = filled(row);
    const role = isOutside && values.length > 0 && !nodes.has(word) ? roleOf(word) : undefined;
    if (role !== "start" && role !== "goal") return true;
    addSetting(draft, role, row.line.number, separator === " " ? [values.join(" ")] : values);
    draft.notes.push(`Line ${row.line.number} gives the ${role}.`);
    return false;
  });
}

/** The first row is a title if it cannot be an edge, or if it is unlike the `model` edge and shares no name with any. */
function isTitle([row, ...below]: readonly Row[], model: Row, separator: Separator): boolean {
  const { line } = row;
  const cells = filled(row);
  const lines = below.map((other) => other.line);
  if (line.link) return !plainEdgeIn(line);
  if (cells.length === 1) return isUnrelated(plainEdgeIn(line) ?? [], lines);
  if (cells.length > 3 && !isNumber(cells[cells.length - 1]) && separator === " ") return true;
  if (row === model || cells.slice(0, 2).every(isNumber)) return false;
  const isSetApart = separator === " " && lines[0].number > line.number + 1 && /\p{L}{4}/u.test(line.text);
  const isUnlike = cells.length !== filled(model).length || hasCost(row) !== hasCost(model);
  return (isUnlike || isSetApart) && isUnrelated(cells, lines);
}
