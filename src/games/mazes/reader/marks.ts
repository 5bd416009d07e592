// The start and the goals, as courses mark them.
import { refuse } from "../../graphs/reader/fault";
import { type Ends, MAX_GOALS } from "../maze";
import type { Row } from "./rows";

interface Mark {
  readonly mark: string;
  readonly cell: number;
  readonly line: number;
}

/** The goal's marks that go with each start's. */
const GOALS_OF: Readonly<Record<string, string | undefined>> = { S: "GE", A: "B", P: "." };

/** Either end may be missing, as the command line can give it. */
export function readEnds(rows: readonly Row[]): Partial<Ends> {
  const width = rows[0].text.length;
  const place = ({ mark, cell }: Mark): string => `${mark} at ${cell % width},${Math.floor(cell / width)}`;
  const [start, second] = find(rows, /[SAP]/gi, 2);
  if (second) refuse(second.line, `the maze has two starts: ${place(start)} and ${place(second)}.`);
  // Beside Pac-Man, a G is a ghost.
  const marks = find(rows, start?.mark === "P" ? /[.EB]/gi : /[GEB]/gi, MAX_GOALS + 1);
  const stray = start && marks.find(({ mark }) => !GOALS_OF[start.mark]?.includes(mark));
  if (stray)
    refuse(
      stray.line,
      `${place(stray)} does not go with ${start.mark}. The ends are S and G, S and E, A and B, or P and dots.`,
    );
  const other = marks.find(({ mark }) => mark !== marks[0].mark);
  if (other) refuse(other.line, `the goal is marked in two ways: ${place(marks[0])} and ${place(other)}.`);
  if (marks.length > MAX_GOALS) refuse(marks[MAX_GOALS].line, `a maze has at most ${MAX_GOALS} goals.`);
  return { start: start?.cell, goals: marks.length > 0 ? marks.map(({ cell }) => cell) : undefined };
}

function find(rows: readonly Row[], pattern: RegExp, most: number): Mark[] {
  const marks: Mark[] = [];
  for (const [y, { text, line }] of rows.entries()) {
    for (const { 0: mark, index } of text.matchAll(pattern)) {
      if (marks.push({ mark: mark.toUpperCase(), cell: y * text.length + index, line }) === most) return marks;
    }
  }
  return marks;
}
