import { INK, PICTURE } from "./picture";

const WIDTH = 80;
const HEIGHT = 24;

/** Stands for a space that the program needs, as all real white space is removed. */
const SPACE = "#";

/**
 * A function that is called with the rest of the file as a template literal. It takes the literal raw, so a backslash
 * means nothing until the line breaks are gone and the text is run: a line may break anywhere.
 */
const OPENING = `(function q({raw:[t]}){eval(t.replace(/[\\s${INK}]/g,"").replace(/${SPACE}/g," "))})\``;
const CLOSING = "`";

/** Pours minified code around the picture, giving 24 lines of 80 characters. */
export function layOut(code: string): string[] {
  const forbidden = new RegExp(`[^ -~]|[\`${INK}${SPACE}]|\\$\\{`).exec(code);
  if (forbidden) {
    const context = code.slice(Math.max(0, forbidden.index - 20), forbidden.index + 20);
    throw new Error(`The quine's code may not hold ${JSON.stringify(forbidden[0])}, as it does in: ${context}`);
  }

  const mould = mouldOf(PICTURE);
  const room = mould.replace(/[^.]/g, "").length;
  const body = OPENING + code.replaceAll(" ", SPACE);
  const excess = body.length + CLOSING.length - room;
  if (excess > 0)
    throw new Error(`The quine is ${excess} characters too long for ${WIDTH}×${HEIGHT}. Shorten program.ts.`);

  const filling = body.padEnd(room - CLOSING.length, ";") + CLOSING;
  let used = 0;
  const text = mould.replace(/\./g, () => filling[used++]);
  return Array.from({ length: HEIGHT }, (_, row) => text.slice(row * WIDTH, (row + 1) * WIDTH));
}

/** The whole screen as one line, with the picture in its middle. */
function mouldOf(picture: readonly string[]): string {
  const top = Math.floor((HEIGHT - picture.length) / 2);
  const margin = ".".repeat(Math.floor((WIDTH - picture[0].length) / 2));
  return Array.from({ length: HEIGHT }, (_, row) => (margin + (picture[row - top] ?? "")).padEnd(WIDTH, ".")).join("");
}
