// The maps of the Moving AI benchmarks: https://movingai.com/benchmarks/formats.html
import { quote } from "../../../common/text";
import { refuse } from "../../graphs/reader/fault";
import { type Maze, OPEN, WALL } from "../maze";
import { checkSize, isBlank, legendOf, mazeOf, type Row } from "./rows";

/** So many lines may come before the heading, or be part of it. */
const HEADING_LINES = 20;

export function isMovingAi(lines: readonly Row[]): boolean {
  return lines.slice(0, HEADING_LINES).some(({ text }) => /^\s*(?:type\s+octile|map)\s*$/i.test(text));
}

export function readMovingAi(all: readonly Row[]): Maze {
  const lines = all.filter((row) => !isBlank(row)).map(({ text, line }) => ({ text: text.trim(), line }));
  const end = lines.findIndex(({ text }) => text.toLowerCase() === "map");
  if (end < 0) refuse(undefined, 'the line "map", which ends the heading, is missing.');
  const [heading, rows] = [lines.slice(0, end), lines.slice(end + 1)];

  function size(name: string): { value: number; line: number } {
    const row = heading.find(({ text }) => text.toLowerCase().startsWith(name));
    if (!row) refuse(lines[end].line, `the heading gives no ${name}.`);
    const digits = row.text.slice(name.length).trim();
    if (!/^[1-9]\d*$/.test(digits)) refuse(row.line, `the ${name} ${quote(digits)} is not a whole number above 0.`);
    return { value: Number(digits), line: row.line };
  }

  const [width, height] = [size("width"), size("height")];
  checkSize(width.value, height.value, (width.value > height.value ? width : height).line);
  const ragged = rows.find(({ text }) => text.length !== width.value);
  if (ragged) refuse(ragged.line, `the row is ${ragged.text.length} wide, and the heading says ${width.value}.`);
  if (rows.length !== height.value)
    refuse(height.line, `the heading says ${height.value} rows, and the map has ${rows.length}.`);
  return mazeOf(rows, legendOf({ ".GS": OPEN, "@OTW": WALL }, "A map has . G S for open ground, and @ O T W."));
}
