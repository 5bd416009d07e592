import { attempt, type Read, refuse } from "../../graphs/reader/fault";
import { type Ends, hasCostlyGround, type Maze, OPEN, WALL } from "../maze";
import type { Moves } from "../setup";
import { type Drawing, readDrawing } from "./drawing";
import { isLiteral, rowsOfLiteral } from "./literal";
import { readEnds } from "./marks";
import { isMovingAi, readMovingAi } from "./movingAi";
import { checkSize, type Legend, legendOf, linesOf, mazeOf, type Row, usualWidth } from "./rows";

export interface MazeReading extends Partial<Ends> {
  readonly maze: Maze;
  /** What is usual for this kind of file. */
  readonly moves: Moves;
  /** Says how the text was read. */
  readonly summary: string;
}

export function parseMaze(given: string): Read<MazeReading> {
  return attempt(() => {
    const text = given.replace(/^\ufeff/, "").replaceAll("\u00a0", " ");
    if (isLiteral(text)) return readCells({ rows: rowsOfLiteral(text), notes: [] });
    const lines = linesOf(text);
    if (!isMovingAi(lines)) return readCells(readDrawing(lines));
    const maze = readMovingAi(lines);
    return { maze, moves: 8, summary: `Read as a Moving AI map of ${sizeOf(maze)}.` };
  });
}

function readCells({ rows, notes }: Drawing): MazeReading {
  checkShape(rows);
  const isBinary = !rows.some((row) => /[#%]/.test(row.text)) && rows.some((row) => /0|^1+$/.test(row.text));
  const ends = readEnds(rows);
  const maze = mazeOf(rows, isBinary ? binaryLegend() : textLegend(rows));
  const goals = ends.goals?.length ?? 0;
  const summary = [
    isBinary
      ? `Read as rows of 0 and 1, ${sizeOf(maze)}, in which 1 is a wall.`
      : `Read as a text maze of ${sizeOf(maze)}.`,
    ...(hasCostlyGround(maze) ? ["A digit is the cost of entering its cell."] : []),
    ...(goals > 1 ? [`The search ends at any of its ${goals} goals.`] : []),
    ...notes,
  ];
  return { maze, ...ends, moves: 4, summary: summary.join(" ") };
}

function sizeOf({ width, height }: Maze): string {
  return `${width} × ${height} cells`;
}

function checkShape(rows: readonly Row[]): void {
  const width = rows.length > 0 ? usualWidth(rows) : 0;
  if (width === 0) refuse(rows[0]?.line, "the maze has no cells.");
  checkSize(width, rows.length);
  const ragged = rows.find(({ text }) => text.length !== width);
  if (!ragged) return;
  const usual = rows.find(({ text }) => text.length === width);
  const advice = ragged.text.length < width ? " If it ends in open ground, an editor may have trimmed its spaces." : "";
  refuse(
    ragged.line,
    `the row is ${ragged.text.length} wide, and the one on line ${usual?.line} is ${width}.${advice}`,
  );
}

function binaryLegend(): Legend {
  return legendOf({ "0SGEAB": OPEN, "1": WALL }, "Rows of 0 and 1 hold nothing else but the letters of their ends.");
}

function textLegend(rows: readonly Row[]): Legend {
  const digits = Object.fromEntries([..."123456789"].map((digit) => [digit, Number(digit)]));
  const capsules = rows.some(({ text }) => /p/i.test(text)) ? "O" : "";
  return legendOf(
    { "#%": WALL, [` .SGEABP${capsules}`]: OPEN, ...digits },
    "A wall is # or %, open ground is a space or a dot, and costly ground a digit from 2 to 9.",
  );
}
