// A maze for the searches that know nothing of grids. A state is a cell, and a move an index into `STEPS`.
import type { Problem, State } from "../../search/problem";
import { DIAGONAL } from "./distances";
import { type Ends, type Maze, type Point, WALL } from "./maze";
import type { Moves } from "./setup";

/** Clockwise from north, the straight ones first. A step's opposite is its index with the second bit flipped. */
export const STEPS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

export function problemOf({ width, height, cells }: Maze, { start, goals }: Ends, moves: Moves): Problem {
  const offsets = STEPS.map(([across, down]) => down * width + across);
  const goalSet = new Set(goals);
  const child = new Int32Array(1);

  function neighbours(state: State, visit: (child: State, move: number) => void): void {
    const cell = state[0];
    const x = cell % width;
    const y = (cell - x) / width;
    for (let move = 0; move < moves; move++) {
      const across = STEPS[move][0];
      const down = STEPS[move][1];
      if (x + across < 0 || x + across === width || y + down < 0 || y + down === height) continue;
      child[0] = cell + offsets[move];
      // The last two are the cells beside a diagonal step. For a straight one they are its own two ends.
      if (cells[child[0]] !== WALL && cells[cell + across] !== WALL && cells[cell + down * width] !== WALL)
        visit(child, move);
    }
  }

  return {
    start: Int32Array.of(start),
    isGoal: (state) => goalSet.has(state[0]),
    successors: neighbours,
    cost: (state, move) => (move < 4 ? 1 : DIAGONAL) * cells[state[0] + offsets[move]],
    backwards: {
      goals: goals.map((goal) => Int32Array.of(goal)),
      predecessors: (state, visit) => neighbours(state, (parent, move) => visit(parent, move ^ 2)),
    },
  };
}
