// Sorts a text into what every format says alike, and the lines and literals that are left for one of them to read.
import { MAX_NODES } from "../limits";
import { addSetting, type Draft, type Mention, newDraft, refuseSize, roleOf } from "./draft";
import { addEstimateRow, estimateIn, isEstimateHeader, withoutClosingTable } from "./estimateTable";
import { refuse } from "./fault";
import { SCRIPT } from "./foreign";
import { hasNumberedNames, type Line, readLine } from "./line";
import { type Literal, readLiteral } from "./literal";
import { addEstimateLine, addMapLine, addSettingLiteral, isEstimateLine, settingIn } from "./settings";
import { isNumber } from "./text";

export interface NamedLiteral {
  /** What it was assigned to, or empty. */
  readonly name: string;
  readonly value: Literal;
  /** Whether it begins at the margin. */
  readonly isOutermost: boolean;
}

export interface Sheet {
  readonly lines: readonly Line[];
  readonly literals: readonly NamedLiteral[];
  readonly settings: Draft;
  /** The first word of each setting, as it was written. */
  readonly keywords: readonly Required<Mention>[];
  readonly isScript: boolean;
}

/** A bracket, perhaps after `graph =` or `const graph = dict`. */
const OPENING =
  /^[ \t,;]*(?:(?:(?:const|let|var) )?([\p{L}_][\p{L}\w.]{0,60}) *([=:]) *(?:[\w.]{1,40}(?=\((?:[[{]|dict|\w+=|$)))?)?(?=[[({])/u;
const NOISE = /^(?:[-=+|:_\s]*|sep=.?|```\w*|end(?: of input)?)$/i;

export function readSheet(text: string): Sheet {
  const settings = newDraft();
  const isScript = SCRIPT.test(text);
  const { lines, literals } = split(text, isScript, settings);
  const keywords: Required<Mention>[] = [];
  const rest: Line[] = [];
  let isInEstimates = false;
  for (const [at, line] of lines.entries()) {
    const setting = settingIn(line);
    if (isScript && /^\s/.test(line.raw) && isInFunction(line, literals)) rest.push(line);
    else if (addMapLine(settings, line)) continue;
    else if (isEstimateLine(line)) addEstimateLine(settings, line);
    else if (isEstimatesHeading(line, lines[at + 1])) isInEstimates = true;
    else if (setting?.role === "edges" && setting.values.length === 0) isInEstimates = false;
    else if (
      setting &&
      setting.role !== "edges" &&
      setting.role !== "estimates" &&
      !(isInEstimates && isNumber(setting.values[0]))
    ) {
      addSetting(settings, setting.role, line.number, setting.values);
      if (setting.values[0] !== setting.word) keywords.push({ name: setting.word, line: line.number });
    } else if (/(?:^|[,;\t])"[^"]*$/.test(line.text) && !isScript) {
      refuse(line.number, "a quotation mark is not closed on this line.");
    } else if (!(isInEstimates && addEstimateRow(settings, line))) rest.push(line);
  }
  return { lines: withoutClosingTable(settings, rest), literals, settings, keywords, isScript };
}

/** The indented lines below a script's graph are its code. */
function isInFunction({ number }: Pick<Line, "number">, literals: readonly NamedLiteral[]): boolean {
  return literals.length > 0 && number > literals[0].value.line && literals[0].isOutermost;
}

/** `H:` is a node without neighbours, unless estimates follow it. */
function isEstimatesHeading(line: Line, next: Line | undefined): boolean {
  const setting = settingIn(line);
  if (setting?.role !== "estimates" || setting.values.length > 0) return isEstimateHeader(line);
  return (
    setting.word.length > 1 || (next !== undefined && (isEstimateLine(next) || isNumber(estimateIn(next)?.h ?? "")))
  );
}

function split(text: string, isScript: boolean, settings: Draft): { lines: Line[]; literals: NamedLiteral[] } {
  const mayBeNumbered = !hasNumberedNames(text);
  const lines: Line[] = [];
  const literals: NamedLiteral[] = [];
  for (let at = 0, end = 0, number = 1; at < text.length; ) {
    // One line may hold thousands of literals, so its end is sought only once.
    if (at >= end) end = text.indexOf("\n", at) + 1 || text.length + 1;
    const head = text.slice(at, Math.min(end - 1, at + 200));
    const opening = isScript && /^\s/.test(head) && isInFunction({ number }, literals) ? undefined : openingOf(head);
    if (opening) {
      const { value, ...next } = readLiteral(text, at + opening.length, number);
      if (!addSettingLiteral(settings, opening.name, value))
        literals.push({ name: opening.name, value, isOutermost: !/^\s/.test(head) });
      if (literals.length > MAX_NODES) refuseSize(number);
      [at, number] = [next.end, next.line];
      continue;
    }
    const line = head === "" ? undefined : readLine(text.slice(at, end - 1), number, mayBeNumbered);
    if (line && !NOISE.test(line.whole) && lines.push(line) > MAX_NODES) refuseSize(number);
    at = end;
    number++;
  }
  return { lines, literals };
}

/** Where a literal begins in a line. None does in `(1) A - B` or in `A: [B, C]`. */
function openingOf(head: string): { name: string; length: number } | undefined {
  const [before, name = "", sign] = OPENING.exec(head) ?? [];
  if (before === undefined || /^\s*\([^()]*\)\s+[^\s,;#(/]/.test(head)) return undefined;
  const rest = head.slice(before.length);
  const isNeighbours = sign === ":" && !roleOf(name) && /[\])}]/.test(rest) && !/: *[[({]/.test(rest);
  return isNeighbours ? undefined : { name, length: before.length };
}
