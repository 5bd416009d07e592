// Splits one line into fields. Quoted text is masked first, so that no sign in a name is taken for a separator.
import type { Form } from "./draft";
import { isNumber } from "./text";

export interface Row {
  readonly line: number;
  readonly text: string;
  readonly fields: readonly string[];
  readonly form: Form;
  /** What divides the fields. A title seldom has the same as the edges below it. */
  readonly separator: string;
  /** For `A -> B 3`, the fields if the last word is the cost and not the end of a name. */
  readonly withCost?: readonly string[];
}

export interface Masked {
  readonly text: string;
  unmask(part: string): string;
}

const QUOTED = /(?<=^|[\s,;|:=(>→-])(?:"((?:[^"]|""){0,400})"|'([^']{1,400})'|“([^”]{1,400})”)(?=$|[\s,;|:=)<→-])/g;
const LINK = /<-+>|<=>|↔|-+>|[–—=]>|[→⇒⟶]|<-+|←|--+|(?<=\s)[-–—](?=\s|$)/;

/** Also drops a comment, and the empty cells that a spreadsheet adds to a row. */
export function mask(raw: string): Masked {
  const quotes: string[] = [];
  const text = raw
    .replace(QUOTED, (_, double, single, curled) => {
      return `\ue000${quotes.push(double?.replaceAll('""', '"') ?? single ?? curled) - 1}\ue000`;
    })
    .replace(/(?<=^|[\s\d])#.*|(?<=^|\s)\/\/.*|^%.*/, "")
    .replace(/(?<![\s,;|])[\s,;|]+$/, "")
    .replace(/^ *\|?/, "");
  const unmask = (part: string): string =>
    (quotes.length === 0 ? part : part.replace(/\ue000(\d+)\ue000/g, (_, index) => quotes[index])).trim();
  return { text, unmask };
}

export function splitRow({ text, unmask }: Masked, line: number): Row {
  const row = (form: Form, separator: string, fields: string[], withCost?: string[]): Row => {
    return { line, text: unmask(text), form, separator, fields: fields.map(unmask), withCost: withCost?.map(unmask) };
  };
  const separator = /^\S+ +\S+ +\d+,\d+$/.test(text) && text.split(",").length === 2 ? undefined : separatorOf(text);
  const cells = separator ? text.split(separator) : [];
  const link = LINK.exec(text);
  const isDash = /^[-–—]+$/.test(link?.[0] ?? "");
  if (link && !(isDash && cells.length > 2 && !text.includes(":"))) {
    const [sign] = link;
    const left = text.slice(0, link.index).replace(/^[\s,;]+/, "");
    const right = text.slice(link.index + sign.length).trim();
    const isBack = /^[<←]/.test(sign);
    const form = isDash ? "dash" : sign === "↔" || (isBack && sign.endsWith(">")) ? "double arrow" : "arrow";
    const ends = (far: string): string[] => (isBack && form === "arrow" ? [far, left] : [left, far]);
    const marked =
      /^(.*?)(?:[:=,;|\t]|\s[-–—]\s)[\s,;]*(.*)$/.exec(right) ?? /^(.+)[([] *([-\d.]+) *[)\]]$/.exec(right);
    const [, far = right, cost] = marked ?? [];
    if (LINK.test(far)) return row(form, "link", [left, ...right.split(LINK), "", ""]);
    if (marked) return row(form, "link", [...ends(far), cost]);
    const [, name, last = ""] = /^(.*\S) +(\S+)$/.exec(right) ?? [];
    return row(form, "link", ends(right), isNumber(last) ? [...ends(name), last] : undefined);
  }

  // A dash without spaces joins two names only where nothing else could.
  const tight = /^([^\s,;|:=–-]+)[-–]([^\s,;|:=–-]+)(?:(?:[\s,;|:=]+|[-–])(-?[\d.,]+)|\s*:(.*))?$/.exec(text);
  if (tight)
    return row(
      "dash",
      "link",
      tight.slice(1).filter((part) => part !== undefined),
    );
  if (separator) return row("list", separator, cells.length === 2 ? [cells[0], ...cells[1].split(":")] : cells);
  const words = text.trim().split(/ *[:=] *| +/);
  const columns = text.trim().split(/ {2,}/);
  return row("list", " ", words.length > 3 && columns.length === 3 ? columns : words);
}

function separatorOf(text: string): string | undefined {
  return ["\t", ";", "|", ","].find((sign) => text.includes(sign));
}
