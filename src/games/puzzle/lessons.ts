import type { Algorithm } from "../../search/strategy";
import type { Board } from "./board";
import type { HeuristicName } from "./setup";

/** A knight board with the blank-first goal, the searches to race on it, and what the race shows. Tests hold each claim. */
export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly board: Board;
  readonly race: readonly (readonly [Algorithm, HeuristicName])[];
}

export const LESSONS: readonly Lesson[] = [
  {
    id: "greedy",
    title: "Greedy is not A*",
    text: "The write-up's “A*” ranks boards by matched tiles alone and ignores the moves already made, which makes it greedy search. Here that costs 327 moves, where real A* needs 47.",
    board: [7, 4, 13, 10, 8, 5, 14, 3, 12, 0, 9, 6, 1, 15, 11, 2],
    race: [
      ["greedy", "misplaced"],
      ["astar", "patterns"],
    ],
  },
  {
    id: "overestimate",
    title: "An overestimate loses the shortest path",
    text: "One jump covers three steps of Manhattan distance, so under the knight rule that heuristic guesses too high. A* trusts it and settles for 30 moves, though 22 will do.",
    board: [9, 10, 11, 12, 4, 14, 8, 1, 5, 2, 0, 13, 3, 6, 7, 15],
    race: [
      ["astar", "manhattan"],
      ["astar", "distance"],
    ],
  },
  {
    id: "memory",
    title: "Breadth-first runs out of memory",
    text: "Breadth-first search keeps every board that it has seen, and fills its 2,000,000 places before it gets 30 moves deep. IDA* keeps only the path that it is on, and finishes with fewer than 100.",
    board: [9, 1, 4, 5, 3, 11, 8, 7, 13, 15, 12, 2, 10, 0, 14, 6],
    race: [
      ["bfs", "distance"],
      ["idastar", "distance"],
    ],
  },
  {
    id: "parity",
    title: "Half of all boards are unsolvable",
    text: "This is the goal with 14 and 15 swapped, and no moves can mend it. Swapping two tiles always turns a solvable board into an unsolvable one and back, so exactly half of all boards are each.",
    board: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14],
    race: [],
  },
];
