// Lines that are not edges of their text's format. Each is warned about or refused, and none passes in silence.
import { MAX_LINE } from "../limits";
import { quoted } from "../words";
import { addEdge, addEstimate, type Draft } from "./draft";
import { refuse } from "./fault";
import { type Line, namesIn, unmask } from "./line";
import { SIGN } from "./link";
import { keywordLike } from "./slips";
import { isNumber } from "./text";

export const MAX_TITLES = 8;

const PLAIN_ROW = /^([^,;|\t:=]+)([,;|\t])([^,;|\t:=]+)\2 *([\d.]+)$|^([^\s,;|:=]+) +([^\s,;|:=]+) +([\d.]+)$/;

/** Skips the titles above the edges, with a warning for each. The last line, and a node's name alone, are never one. */
export function withoutTitles(
  draft: Draft,
  lines: readonly Line[],
  isTitle: (line: Line, at: number) => boolean,
): readonly Line[] {
  let count = 0;
  for (; count < Math.min(MAX_TITLES, lines.length - 1) && isTitle(lines[count], count); count++) {
    const line = lines[count];
    if (line.text.length > MAX_LINE || !isUnrelated([unmask(line)], lines.slice(count + 1))) break;
    checkKeyword(line);
    draft.warnings.push({ line: line.number, text: `${quoted(unmask(line))} was skipped as a heading.` });
  }
  return lines.slice(count);
}

/** Whether none of the words, numbers aside, is a name in the lines. */
export function isUnrelated(words: readonly string[], lines: readonly Line[]): boolean {
  const sought = words.map((word) => word.trim()).filter((word) => word !== "" && !isNumber(word));
  const names = namesIn(lines.filter(({ raw }) => sought.some((word) => raw.includes(word))));
  return !sought.some((word) => names.has(word));
}

/** The two names and the cost of a line that can be nothing but an edge, in whichever format. */
export function plainEdgeIn(line: Line): string[] | undefined {
  const { link, text } = line;
  if (text.length > MAX_LINE) return undefined;
  if (link) {
    const { left, right, cost, form, isBack } = link;
    const isPlain = cost === undefined ? form !== "dash" || !/\S \S/.test(left + right.trim()) : isNumber(cost.trim());
    const ends = isBack ? [right, left] : [left, right];
    return isPlain && !SIGN.test(right)
      ? [...ends, ...(cost ? [cost] : [])].map((part) => unmask(line, part))
      : undefined;
  }
  const parts = PLAIN_ROW.exec(text)?.slice(1).toSpliced(1, 1);
  return parts?.filter(Boolean).map((part) => unmask(line, part));
}

export function addStrayEdge(draft: Draft, line: Line): boolean {
  const [from, to, cost] = plainEdgeIn(line) ?? [];
  if (from === undefined) return false;
  addEdge(draft, line.link?.form ?? "list", line.number, from, to, cost);
  const text = `this line is written unlike the others. It was read as an edge from ${quoted(from)} to ${quoted(to)}.`;
  draft.warnings.push({ line: line.number, text });
  return true;
}

/** `h B = 1`, whose brackets were forgotten. */
export function bareEstimateIn(line: Line): string[] | undefined {
  const parts = line.link || line.text.length > MAX_LINE ? null : /^h[ _]([^:=,;]+)[=:] *([\d.]+)$/.exec(line.text);
  return parts?.slice(1).map((part) => unmask(line, part));
}

export function addBareEstimate(draft: Draft, line: Line): boolean {
  const [name, h] = bareEstimateIn(line) ?? [];
  if (name === undefined) return false;
  addEstimate(draft, line.number, name, h);
  draft.warnings.push({
    line: line.number,
    text: `${quoted(unmask(line))} was read as ${quoted(`h(${name}) = ${h}`)}.`,
  });
  return true;
}

export function checkLength({ text, number }: Line): void {
  if (text.length > MAX_LINE) refuse(number, "this line is far too long for an edge. Give each a line of its own.");
}

/** `fault` is the rest of a sentence that begins with the line. */
export function refuseLine(line: Line, fault: string): never {
  checkLength(line);
  checkKeyword(line);
  return refuse(line.number, `${quoted(unmask(line))} ${fault}`);
}

function checkKeyword({ text, number }: Line): void {
  const word = /^(\p{L}+) ?[:=]/u.exec(text)?.[1] ?? "";
  const meant = keywordLike(word);
  if (meant) refuse(number, `${quoted(word)} is no setting. Did you mean "${meant}"?`);
}
