import { range } from "../../common/range";
import { type Ends, type Maze, OPEN, WALL } from "./maze";

/** A text maze. Without a path, and with ends that differ, it reads back as it is. */
export function makeMaze({ width, height, cells }: Maze, { start, goals }: Ends, path?: readonly number[]): string {
  // The one notation for many goals marks them with dots, which are otherwise the safer way to write open ground.
  const [startMark, goalMark, open] = goals.length > 1 ? ["P", ".", " "] : ["S", "G", path ? " " : "."];
  const marks = Array.from(cells, (cost) => (cost === WALL ? "#" : cost === OPEN ? open : String(cost)));
  for (const cell of path ?? []) marks[cell] = "*";
  for (const goal of goals) marks[goal] = goalMark;
  marks[start] = startMark;
  return range(height)
    .map((y) => `${marks.slice(y * width, (y + 1) * width).join("")}\n`)
    .join("");
}
