// A maze in a program's text: a list of rows, each a string or a list of cells.
import { refuse } from "../../graphs/reader/fault";
import { MAX_SIDE } from "../maze";
import { checkSize, type Row } from "./rows";

/** A bracket, and after a few comments the first row. The bounds keep the search for it linear. */
const OPENING = /[[{(](?=\s*(?:(?:#|\/\/)[^\n]{0,200}\n\s*){0,5}(?:[[{(]\s*["'\d]|(?:list\()?(["'])(?!\1)))/;
const CLOSING = "]})";

export function isLiteral(text: string): boolean {
  return OPENING.test(text);
}

export function rowsOfLiteral(text: string): Row[] {
  const opening = text.search(OPENING);
  const token = /\n|(?:#|\/\/).*|(?:list\()?(["'])(.*?)\1\)?|[[{(]([^\]})]*)[\]})]|[^\s,]/g;
  const rows: Row[] = [];
  let line = linesIn(text.slice(0, opening));
  token.lastIndex = opening + 1;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const [whole, , string, list] = found;
    if (CLOSING.includes(whole)) return rows;
    if (string !== undefined) rows.push({ text: string, line });
    else if (list !== undefined) rows.push({ text: cellsOfList(list, line), line });
    else if (!/^[\n#/]/.test(whole)) refuse(line, "a row is a string, or a list of cells in brackets.");
    if (rows.length > MAX_SIDE) checkSize(rows[0].text.length, rows.length, line);
    line += linesIn(whole) - 1;
  }
  return refuse(line, "the list of rows is not closed.");
}

function cellsOfList(list: string, line: number): string {
  if (/\w\w/.test(list)) refuse(line, "a cell is one character, such as 0 or 1.");
  return list.replace(/(["'])(.?)\1|[\s,]+/g, "$2");
}

function linesIn(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}
