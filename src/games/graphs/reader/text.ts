// Names and numbers, as every notation writes them.
import { MAX_CHARACTERS, MAX_NAME, MAX_NUMBER } from "../limits";
import { quoted } from "../words";
import { refuse } from "./fault";

const NUMBER = /^[-+–]?(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** One kind of line end and of space, ASCII for full-width signs and digits, and nothing invisible. */
export function plain(text: string): string {
  if (text.length > MAX_CHARACTERS) refuse(undefined, "the text is larger than 16 MiB.");
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u200b\u2060\u00ad\ue000\p{Bidi_Control}]/gu, "")
    .replaceAll("\x1a", "")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("、", ",")
    .replaceAll("−", "-");
}

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

export function readNumber(text: string, what: string, line: number | undefined): number {
  if (text === "") refuse(line, `the ${what} is missing.`);
  if (/^[-+]?(?:inf|infinity|∞)$/i.test(text)) refuse(line, `the ${what} must be finite. Write a large number.`);
  if (!isNumber(text)) refuse(line, `the ${what} ${quoted(text)} is not a number.`);
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    refuse(
      line,
      `the ${what} ${text} may be ${text.replace(",", "")} or ${text.replace(",", ".")}. Write one of those.`,
    );
  }
  const value = Number(text.replace(",", ".").replace("–", "-"));
  if (Math.abs(value) > MAX_NUMBER) refuse(line, `the ${what} ${quoted(text)} is too large. The limit is 1e15.`);
  return value || 0;
}

export function readAmount(text: string, what: "cost" | "estimate", line: number | undefined): number {
  const value = readNumber(text, what, line);
  return value < 0 ? refuse(line, `the ${what} ${value} is negative. Costs and estimates are 0 or more.`) : value;
}

export function readName(text: string, line: number | undefined): string {
  if (/^\w{1,40}$/.test(text)) return text;
  const name = text.trim().replace(/\s+/g, " ");
  if (name === "") refuse(line, "a name is missing.");
  if (name.length > MAX_NAME) refuse(line, `the name ${quoted(name)} is longer than ${MAX_NAME} characters.`);
  if (/[\p{Cc}\p{Bidi_Control}]/u.test(name)) refuse(line, `the name ${quoted(name)} holds a control character.`);
  return name.normalize();
}
