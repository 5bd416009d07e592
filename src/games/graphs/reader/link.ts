// The parts of a line such as `A -> B: 3`.
import type { Form } from "./draft";

export interface Link {
  readonly left: string;
  readonly right: string;
  readonly form: Form;
  /** Whether the arrow points to the left. */
  readonly isBack: boolean;
  readonly cost?: string;
  /** What stands before the cost. */
  readonly mark?: string;
}

export const SIGN = /< ?-+ ?>|<=>|↔|-+ ?>|[–—=]>|[→⇒⟶]|< ?-+|←|--+|(?<=\s)[-–—](?=\s|$)/;
/** A dash that has lost one of its two spaces. Before a number it is a minus, unless a cost follows. */
const LOPSIDED_DASH = /(?<=\S )[-–—](?=[^\s\d.]|[^\s:]+ ?:)|(?<=[^\s,;|])[-–—](?= \S)/;
/** A dash without spaces joins two names only where nothing else could. */
const TIGHT_DASH = /^([^\s,;|:=–-]+)[-–]([^\s,;|:=–-]+)(?:(?:[\s,;|:=]+|[-–])(-?[\d.,]+)|\s*:(.*))?$/;

export function linkOf(text: string): Link | undefined {
  const found = SIGN.exec(text) ?? (/^[^:]*[-–—]/.test(text) ? LOPSIDED_DASH.exec(text) : null);
  if (!found) {
    const [, left, right, number, cost = number] = TIGHT_DASH.exec(text) ?? [];
    return left === undefined ? undefined : { left, right, form: "dash", isBack: false, cost };
  }
  const [sign] = found;
  const form = /^[-–—]+$/.test(sign) ? "dash" : /^<.*>$|↔/.test(sign) ? "double arrow" : "arrow";
  if (form === "dash" && isRowOfCells(text)) return undefined;
  const left = text.slice(0, found.index).replace(/^[\s,;]+/, "");
  const rest = text.slice(found.index + sign.length).trim();
  const [, right = rest, mark, cost] =
    /^(.*?)([:=,;|\t]|\s[-–—]\s)[\s,;]*(.*)$/.exec(rest) ?? /^(.+)([([]) *([-\d.]+) *[)\]]$/.exec(rest) ?? [];
  return { left, right, form, isBack: form === "arrow" && /^[<←]/.test(sign), cost, mark };
}

/** In `Gate - north,Lab,4` the dash is part of a name. */
function isRowOfCells(text: string): boolean {
  const separator = ["\t", ";", "|", ","].find((sign) => text.includes(sign));
  return separator !== undefined && !text.includes(":") && text.split(separator).length > 2;
}
