// Rows become edges together, since only its neighbours tell a title or a header from a damaged edge.
import { quoted } from "../words";
import { addEdge, addEstimate, addSetting, columnsOf, type Draft, roleOf } from "./draft";
import { refuse } from "./fault";
import type { Row } from "./row";
import { isNumber } from "./text";

const MAX_TITLES = 8;
const EXAMPLE = 'Write one edge a line, as in "A - B: 3" or "A,B,3".';

export function addRows(draft: Draft, all: readonly Row[]): void {
  const settled = withCostsSettled(draft, all);
  const headerAt = settled.slice(0, MAX_TITLES).findIndex(isHeader);
  const titles = headerAt >= 0 ? headerAt : countTitles(draft, settled);
  for (const row of settled.slice(0, titles)) {
    if (addAsSetting(draft, row)) continue;
    draft.warnings.push({ line: row.line, text: `${quoted(row.text)} was skipped as a heading.` });
  }

  const rows = settled.slice(titles).filter((row) => !isHeader(row));
  const header = settled[headerAt]?.fields ?? [];
  const [from, to, named] = columnsOf(header);
  // A third column of any other name is the cost, as there is nothing else for it to be.
  const cost = named < 0 && header.filter(Boolean).length === 3 && to === header.length - 2 ? to + 1 : named;
  const weighted = rows.filter(hasCost);
  const isWeighted = weighted.length > 0 || cost >= 0;
  const hasNumberNames = weighted.some((row) => cellsOf(row).slice(0, 2).some(isNumber));
  for (const row of rows) {
    const { line, form, fields } = row;
    if (isWeighted && addAsSetting(draft, row)) continue;
    if (form === "list" && fields.length <= header.length) {
      addEdge(draft, form, line, fields[from] ?? "", fields[to] ?? "", fields[cost] || undefined);
      continue;
    }
    const cells = checkedCells(row);
    if (form === "list" && cells.length === 2 && isWeighted) {
      if (!hasNumberNames && isNumber(cells[1])) {
        refuse(
          line,
          `${quoted(row.text)} has one name and a number. An edge has two names, and an estimate is "h(A) = 3".`,
        );
      }
      draft.warnings.push({ line, text: "this edge has no cost, so it costs 1." });
    }
    addEdge(draft, form, line, cells[0], cells[1], cells[2]);
  }
}

function checkedCells(row: Row): readonly string[] {
  const { line, text, form, separator } = row;
  const cells = cellsOf(row);
  if (cells.length < 2) refuse(line, `${quoted(text)} is not an edge. ${EXAMPLE}`);
  if (form === "list" && /^[^\s,;]+ ?: *[^\s,;]+[\s,;]+\S/.test(text)) {
    refuse(
      line,
      `${quoted(text)} looks like a node and its neighbours. Write those as a dictionary, as in {A: [B, C]}.`,
    );
  }
  if (cells.length <= 3) return cells;
  const advice = separator === " " ? "Where names have spaces, put commas between them." : EXAMPLE;
  return refuse(line, `${quoted(text)} is more than two names and a cost. ${advice}`);
}

/** A row below a heading such as `heuristics:` or `node,h`. */
export function addEstimateRow(draft: Draft, row: Row): boolean {
  const cells = cellsOf(row);
  if (row.form !== "list" || cells.length < 2 || (cells.length > 2 && row.separator !== " ")) return false;
  addEstimate(draft, row.line, cells.slice(0, -1).join(" "), cells[cells.length - 1]);
  return true;
}

/** Without the empty columns to the left of a table. */
export function cellsOf({ fields, form }: Row): readonly string[] {
  return form === "list" && fields[0] === "" ? fields.slice(fields.findIndex(Boolean)) : fields;
}

function hasCost(row: Row): boolean {
  return isNumber(cellsOf(row)[2] ?? "");
}

function isHeader({ fields }: Row): boolean {
  if (fields.some(isNumber)) return false;
  const [from, to, cost] = columnsOf(fields);
  // `start,end` alone may well be an edge.
  return from >= 0 && to >= 0 && (cost >= 0 || !/^start$/i.test(fields[from]));
}

/** `start,A`, as a spreadsheet has it. */
function addAsSetting(draft: Draft, row: Row): boolean {
  const [word, ...values] = cellsOf(row);
  const role = row.form === "list" && values.length > 0 && !hasCost(row) ? roleOf(word) : undefined;
  if (role !== "start" && role !== "goal") return false;
  addSetting(draft, role, row.line, row.separator === " " ? [values.join(" ")] : values);
  return true;
}

/** In `A -> B 3` the number is a cost, unless the text has names such as `Room 3`. */
function withCostsSettled(draft: Draft, rows: readonly Row[]): readonly Row[] {
  const open = rows.find(({ withCost }) => withCost);
  if (!open) return rows;
  const sure = rows.flatMap(({ fields, withCost, form }) => (form === "list" ? [] : (withCost ?? fields).slice(0, 2)));
  if ([...sure, ...namesSaid(draft)].some((name) => / \d+$/.test(name))) return rows;
  const text = `the last number of ${quoted(open.text)} was read as its cost. If it is part of the name, add ": 1".`;
  draft.warnings.push({ line: open.line, text });
  return rows.map((row) => ({ ...row, fields: row.withCost ?? row.fields }));
}

function namesSaid({ said, estimates }: Draft): string[] {
  return [...said.start, ...said.goal, ...said.node, ...estimates].map(({ name }) => name);
}

function countTitles(draft: Draft, rows: readonly Row[]): number {
  const model = rows.findLast(hasCost) ?? rows[rows.length - 1];
  const most = Math.min(MAX_TITLES, rows.indexOf(model));
  let count = 0;
  while (count < most && isTitle(draft, rows[count], rows.slice(count + 1), model)) count++;
  return count;
}

/** A first row is a heading if it counts the edges, or if it is unlike them and shares no name with them. */
function isTitle(draft: Draft, row: Row, rest: readonly Row[], model: Row): boolean {
  const cells = cellsOf(row);
  const names = (): Set<string> =>
    new Set([...rest.flatMap((other) => cellsOf(other).slice(0, 2)), ...namesSaid(draft)]);
  if (row.form !== "list") {
    // Such as "Week 3 - Search". Any other row with a sign is an edge, since our notation may leave a cost out.
    if (row.form !== "dash" || cells.length > 2 || !cells[0].includes(" ") || !hasCost(model)) return false;
  } else if (cells.slice(0, 2).every(isNumber)) {
    const countsEdges = cells.length === 2 && Number(cells[1]) === rest.length;
    return cells.length === 1 || (countsEdges && (hasCost(model) || Number(cells[0]) === names().size));
  } else {
    const isSetApart = row.separator === " " && rest[0].line > row.line + 1 && /\p{L}{4}/u.test(row.text);
    if (row.separator !== model.separator && row.separator === " " && !hasCost(row)) return true;
    const isAlike = row.separator === model.separator && cells.length === cellsOf(model).length;
    if (isAlike && hasCost(row) === hasCost(model) && !isSetApart) return false;
    if (cells.length > 3 && !isNumber(cells[cells.length - 1])) return true;
  }
  const known = names();
  return !cells.some((cell) => known.has(cell) && !isNumber(cell));
}
