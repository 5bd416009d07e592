// Links name a lesson and not its cells, so a maze here is never changed.
import type { Plan } from "./edit";
import { OPEN, WALL } from "./maze";
import type { MazeSearch, Moves } from "./setup";

export interface Lesson {
  readonly title: string;
  /** The one thing that it shows. A test asserts each figure. */
  readonly claim: string;
  readonly rows: readonly string[];
  readonly moves: Moves;
  readonly searches: readonly MazeSearch[];
}

export const LESSONS = {
  first: {
    title: "A first maze",
    claim: "A* takes the cell with the least f = g + h: the cost so far, and an estimate of the rest.",
    rows: [
      "................",
      ".........#......",
      "....#....#......",
      "....#....#...G..",
      "....#....#......",
      "....#....####...",
      ".S..#...........",
      "....#..55.......",
      "....#.5555......",
      "......5555......",
      ".......55.......",
    ],
    moves: 4,
    searches: [{ algorithm: "astar" }],
  },
  pocket: {
    title: "Greedy is misled by a pocket",
    claim: "Greedy search looks only at h, so it walks into the pocket and out by the back. It pays 25, and A* 15.",
    rows: [
      "............",
      ".......###..",
      "..####...#..",
      "..######.#..",
      ".........#..",
      "S........#.G",
      "..########..",
      "............",
      "............",
    ],
    moves: 4,
    searches: [{ algorithm: "greedy" }, { algorithm: "astar" }],
  },
  ties: {
    title: "Ties make A* fill a rectangle",
    claim:
      "Every cell between the ends has f = 15. Taking the oldest of them expands all 69; taking the lowest h expands 15.",
    rows: [
      "............",
      ".S..........",
      "............",
      "............",
      "............",
      "............",
      "............",
      "..........G.",
      "............",
    ],
    moves: 4,
    searches: [{ algorithm: "astar", ties: "oldest" }, { algorithm: "astar" }],
  },
  manhattan: {
    title: "Manhattan distance can overestimate",
    claim:
      "A diagonal step costs 1.41, and Manhattan distance counts it as 2. Misled by that, A* pays 16 and not 12.49.",
    rows: [
      "...........G",
      "..#.........",
      "..#.........",
      "..#.........",
      "..#.........",
      "..#.....####",
      ".S..........",
      "............",
      "............",
    ],
    moves: 8,
    searches: [{ algorithm: "astar", heuristic: "manhattan" }, { algorithm: "astar" }],
  },
  jumps: {
    title: "Jump points skip open ground",
    claim:
      "A shortest path need only turn at the corners of walls. Both find one: A* expands 142 cells, and jump point search 3.",
    rows: [
      "....................",
      "......#.............",
      "......#.............",
      "......#.............",
      "......#......#......",
      "......#......#......",
      "......#......#......",
      ".S....#......#....G.",
      "......#......#......",
      "......#......#......",
      "......#......#......",
      ".............#......",
      ".............#......",
      ".............#......",
      "....................",
    ],
    moves: 8,
    searches: [{ algorithm: "astar" }, { algorithm: "jps" }],
  },
  mud: {
    title: "The fewest steps are not the cheapest",
    claim: "Breadth-first search counts steps, and wades through for 25. Uniform cost goes round for 15.",
    rows: [
      "............",
      "............",
      ".....55.....",
      "....5555....",
      ".S..5555..G.",
      "....5555....",
      "....5555....",
      ".....55.....",
      "............",
    ],
    moves: 4,
    searches: [{ algorithm: "bfs" }, { algorithm: "ucs" }],
  },
} as const satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

export function planOfLesson({ rows }: Lesson): Plan {
  const marks = rows.join("");
  const cells = Uint8Array.from(marks, (mark) => (mark === "#" ? WALL : Number(mark) || OPEN));
  return {
    maze: { width: rows[0].length, height: rows.length, cells },
    ends: { start: marks.indexOf("S"), goals: [marks.indexOf("G")] },
  };
}
