// A table of estimates: a name and a number on each line.
import { MAX_LINE } from "../limits";
import { addEstimate, type Draft, roleOf } from "./draft";
import { type Line, namesIn, unmask } from "./line";
import { isNumber } from "./text";

const ROW = /^[\s,;]*([^,;|\t:=]*[^\s,;|:=])\s*[\s,;|:=]\s*([^\s,;|:=]+)$/;
const DECIMAL_COMMA_ROW = /^([^,;|\t:=]*[^\s,;|:=]) *[\s;|:=] *(\d+,\d+)$/;
const HEADER = /^[\s,;]*(?:node|name|state|city|vertex|id)\s*[\s,;|]\s*(.{1,30})$/i;

/** A line's name and what follows it, if it has just those two. */
export function estimateIn(line: Line): { name: string; h: string } | undefined {
  if (line.link || line.text.length > MAX_LINE) return undefined;
  const [, name, h] = DECIMAL_COMMA_ROW.exec(line.text) ?? ROW.exec(line.text) ?? [];
  if (name === undefined) return undefined;
  return { name: unmask(line, name), h: unmask(line, h) };
}

/** Such as `node,h`. */
export function isEstimateHeader(line: Line): boolean {
  const word = line.text.length < 60 && HEADER.exec(unmask(line))?.[1];
  return Boolean(word) && roleOf(`${word}`) === "estimates";
}

export function addEstimateRow(draft: Draft, line: Line): boolean {
  const row = estimateIn(line);
  if (row) addEstimate(draft, line.number, row.name, row.h);
  return row !== undefined;
}

/** Takes in a table without a heading at the end of the lines, and gives the rest. */
export function withoutClosingTable(draft: Draft, lines: readonly Line[]): readonly Line[] {
  // Where spaces divide the edges too, only names of one word tell the table from them.
  for (const mayHoldSpaces of [true, false]) {
    const isRow = (line: Line): boolean => {
      const row = estimateIn(line);
      return row !== undefined && isNumber(row.h) && (mayHoldSpaces || !row.name.includes(" "));
    };
    const start = lines.findLastIndex((line) => !isRow(line)) + 1;
    const [above, table] = [lines.slice(0, start), lines.slice(start)];
    if (start === 0 || table.length === 0 || !isTable(above, table)) continue;
    for (const line of table) addEstimateRow(draft, line);
    draft.notes.push(`The estimates are those from line ${table[0].number} on.`);
    return above;
  }
  return lines;
}

/** One row alone may be a damaged edge, and so may rows of two numbers, unless a gap sets them apart. */
function isTable(above: readonly Line[], table: readonly Line[]): boolean {
  const names = table.map((line) => estimateIn(line)?.name ?? "");
  const isSetApart = table[0].number > above[above.length - 1].number + 1;
  if (!isNumber(names[0])) return (isSetApart || table.length > 1) && namesIn(above).has(names[0]);
  if (!isSetApart || table.length === 1 || table[0].text.includes(":")) return false;
  const nodes = namesIn(above);
  return names.every((name) => nodes.has(name));
}
