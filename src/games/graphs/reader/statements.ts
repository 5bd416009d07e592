import { MAX_EDGES, MAX_LINE } from "../limits";
import { quoted } from "../words";
import { addLiteral } from "./dictionary";
import { addEstimate, addSetting, type Draft, refuseSize, roleOf } from "./draft";
import { addEstimateRow, addRows, cellsOf } from "./edgeList";
import { refuse } from "./fault";
import { readLiteral } from "./literal";
import { type Masked, mask, type Row, splitRow } from "./row";
import { isNumber } from "./text";

/** A bracket, perhaps after `graph =` or `const graph = dict`. */
const OPENING =
  /^[ \t,;]*(?:(?:(?:const|let|var) )?([\p{L}_][\p{L}\w.]{0,60}) *[=:] *(?:[\w.]{1,40}(?=\((?:[[{]|dict|\w+=|$)))?)?(?=[[({])/u;
const ESTIMATE = /h ?[([](.{1,200}?)[)\]]\s*(?:[=:,;\t][\s,;]*|(?=[-\d.]))(\S*?)(?:[\s,;]+(?=h ?[([])|$)/iy;
const NOISE = /^(?:[-=+|:_\s]*|sep=.?|```\w*|end(?: of input)?)$/i;

/** Goes through a text line by line, and sorts what it says. */
export function readStatements(text: string): Draft {
  const draft: Draft = { edges: [], estimates: [], said: { start: [], goal: [], node: [] }, warnings: [] };
  const rows: Row[] = [];
  let isInEstimates = false;

  function addLine(masked: Masked, line: number): void {
    if (NOISE.test(masked.text) || addEstimates(draft, masked, line)) return;
    const [, word = "", values] = /^[\s,;]*([a-z_ ]{1,20}?) ?(?:[:=](?!>)(.*))?$/i.exec(masked.text) ?? [];
    const role = roleOf(word);
    const names =
      values
        ?.split(/[,;\t]/)
        .map(masked.unmask)
        .filter(Boolean) ?? [];
    if (role === "estimates" || role === "edges")
      isInEstimates = role === "estimates" && (isInEstimates || names.length === 0);
    if (role && role !== "estimates" && role !== "edges" && !(isInEstimates && isNumber(names[0]))) {
      addSetting(draft, role, line, names);
    } else if (!role || names.length > 0) {
      if (masked.text.length > MAX_LINE)
        refuse(line, "this line is far too long for an edge. Give each a line of its own.");
      if (/(?:^|[,;\t])"[^"]*$/.test(masked.text)) refuse(line, "a quotation mark is not closed on this line.");
      const row = splitRow(masked, line);
      const cells = cellsOf(row);
      if (
        row.form === "list" &&
        cells.length === 2 &&
        /^(?:node|name|state|city)$/i.test(cells[0]) &&
        roleOf(cells[1]) === "estimates"
      )
        isInEstimates = true;
      else if (!(isInEstimates && addEstimateRow(draft, row)) && rows.push(row) > MAX_EDGES + 100) refuseSize(line);
    }
  }

  for (let at = 0, line = 1; at < text.length; ) {
    const opening = OPENING.exec(text.slice(at, at + 200).split("\n", 1)[0]);
    if (opening) {
      const literal = readLiteral(text, at + opening[0].length, line);
      addLiteral(draft, opening[1] ?? "", literal.value);
      ({ end: at, line } = literal);
      continue;
    }
    const end = text.indexOf("\n", at) + 1 || text.length + 1;
    if (end > at + 1) {
      const masked = mask(text.slice(at, end - 1));
      // A spreadsheet puts a whole line in quotes if it holds a comma.
      addLine(/^\ue000\d+\ue000$/.test(masked.text) ? mask(masked.unmask(masked.text)) : masked, line);
    }
    at = end;
    line++;
  }

  // Beside a dictionary, words without an arrow or a dash are a title or the program around it.
  const isProse = draft.edges.some(({ form }) => form === "dictionary")
    ? ({ form }: Row) => form === "list"
    : () => false;
  for (const { line, text: words } of rows.filter(isProse)) {
    draft.warnings.push({ line, text: `${quoted(words)} is outside the dictionary, and was skipped.` });
  }
  addRows(
    draft,
    rows.filter((row) => !isProse(row)),
  );
  return draft;
}

/** `h(A) = 3`, once or more. */
function addEstimates(draft: Draft, { text, unmask }: Masked, line: number): boolean {
  const start = /^[\s,;]*(?=h ?[([])/i.exec(text);
  if (!start) return false;
  for (let at = start[0].length; at < text.length; at = ESTIMATE.lastIndex) {
    ESTIMATE.lastIndex = at;
    const [, name, h] = ESTIMATE.exec(text) ?? refuse(line, 'an estimate is written "h(A) = 3".');
    addEstimate(draft, line, unmask(name), unmask(h));
  }
  return true;
}
