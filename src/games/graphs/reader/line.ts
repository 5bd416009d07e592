// One line of a text. What stands in quotes is masked, so that no sign in a name is taken for a separator.
import { MAX_LINE } from "../limits";
import { type Link, linkOf } from "./link";

export interface Line {
  readonly number: number;
  readonly raw: string;
  /** Masked, and without a comment or the empty cells that a spreadsheet adds to a row. */
  readonly whole: string;
  /** The same, without a bullet or a list's numbering. */
  readonly text: string;
  /** Its parts, if an arrow or a dash joins two names in it. */
  readonly link?: Link;
  readonly quotes: readonly string[];
}

const QUOTED =
  /(?<=^|[\s,;|:=([{>→-])(?:"((?:[^"]|""){0,400})"|'([^']{1,400})'|“([^”]{1,400})”)(?=$|[\s,;|:=)\]}<→-])/g;
const BULLET = /^\s*(?:[-–—*+] +|[•◦▪‣·●○]\s*)(?=\S)/;
const NUMBERING = /^\s*(?:\d{1,6}\.|\(?(?:\d{1,6}|[a-z])\))\s+(?=[^\s:=<>→–-])/;
const NO_QUOTES: readonly string[] = [];

/** Whether a text has names such as `1. Mai`, which it shows by having one in the middle of a line. */
export function hasNumberedNames(text: string): boolean {
  return /[\p{L}\d"] ?[-:>→(,]{1,3} ?\d{1,6}\. \p{L}/u.test(text);
}

export function readLine(raw: string, number: number, mayBeNumbered: boolean): Line {
  const quotes: string[] = [];
  const whole = raw
    .replace(QUOTED, (_, double, single, curled) => {
      return `\ue000${quotes.push(double?.replaceAll('""', '"') ?? single ?? curled) - 1}\ue000`;
    })
    .replace(/(?<=^|[\s\d])#.*|(?<=^|\s)\/\/.*|^%.*/, "")
    .replace(/(?<![\s,;|])[\s,;|]+$/, "")
    .replace(/^ *\|?/, "");
  // A spreadsheet puts a whole line in quotes if it holds a comma.
  if (whole === "\ue0000\ue000" && quotes[0].length > 0) return readLine(quotes[0].trim(), number, mayBeNumbered);
  const unbulleted = whole.replace(BULLET, "");
  const text = mayBeNumbered ? unbulleted.replace(NUMBERING, "") : unbulleted;
  const link = text.length > MAX_LINE ? undefined : linkOf(text);
  return { number, raw, whole, text, link, quotes: quotes.length > 0 ? quotes : NO_QUOTES };
}

/** A part of a line, or all of it, as it was meant. */
export function unmask({ text, quotes }: Line, part = text): string {
  return (quotes.length === 0 ? part : part.replace(/\ue000(\d+)\ue000/g, (_, index) => quotes[index])).trim();
}

/** Whether at least half of the lines pass, so that a title or a damaged line does not hide a text's format. */
export function mostOf(lines: readonly Line[], test: (line: Line) => unknown): boolean {
  return lines.length > 0 && 2 * lines.filter(test).length >= lines.length;
}

/** All that could be a name in these lines, whatever their format. */
export function namesIn(lines: readonly Line[]): Set<string> {
  const names = new Set<string>();
  for (const line of lines) {
    const cells = line.link ? [line.link.left, line.link.right] : line.text.split(/[,;|\t:=()]/);
    for (const cell of cells) {
      names.add(unmask(line, cell));
      for (const word of cell.split(" ")) names.add(unmask(line, word));
    }
  }
  return names;
}
