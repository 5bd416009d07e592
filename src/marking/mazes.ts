// A maze as a student's search is given it, and that search as the maze's page draws it. A state is a cell's "x,y".
import { estimateFor } from "../games/mazes/distances";
import type { Plan } from "../games/mazes/edit";
import { cellAt, type Maze, pointOf, WALL } from "../games/mazes/maze";
import { costOf } from "../games/mazes/path";
import { problemOf } from "../games/mazes/problem";
import { heuristicOf, type MazeSetup } from "../games/mazes/setup";
import { MazeRecorder, type MazeTrace } from "../games/mazes/trace";
import { NONE } from "../search/nodes";
import type { GraphWorld } from "./harness/world";
import type { OwnRun } from "./ownRun";

/** A sound search expands each cell once, and a run keeps this many steps. */
export const MAX_OWN_CELLS = 5000;

interface Cells {
  neighboursOf(cell: number): [cell: number, cost: number][];
  estimateOf(cell: number): number;
}

function cellsOf({ maze, ends }: Plan, setup: MazeSetup): Cells {
  const { successors, cost } = problemOf(maze, ends, setup.moves);
  const estimate = estimateFor(maze, ends.goals, heuristicOf(setup));
  return {
    neighboursOf(cell) {
      const state = Int32Array.of(cell);
      const found: [number, number][] = [];
      successors(state, (child, move) => found.push([child[0], cost?.(state, move) ?? 1]));
      return found;
    },
    estimateOf: (cell) => estimate(...pointOf(maze, cell)),
  };
}

const stateOf = (maze: Maze, cell: number): string => pointOf(maze, cell).join();

export function mazeWorld(plan: Plan, setup: MazeSetup): GraphWorld {
  const { maze, ends } = plan;
  const { neighboursOf, estimateOf } = cellsOf(plan, setup);
  const open = [...maze.cells.keys()].filter((cell) => maze.cells[cell] !== WALL);
  return {
    kind: "graph",
    start: stateOf(maze, ends.start),
    goals: ends.goals.map((goal) => stateOf(maze, goal)),
    nodes: open.map((cell) => [
      stateOf(maze, cell),
      estimateOf(cell),
      neighboursOf(cell).map(([child, cost]) => [stateOf(maze, child), cost]),
    ]),
  };
}

/** Only expansions are seen of a student's search. What waits, and its g, follow from those. */
export function traceOfOwn(plan: Plan, setup: MazeSetup, { steps, counts, answer }: OwnRun): MazeTrace {
  const { maze, ends } = plan;
  const { neighboursOf, estimateOf } = cellsOf(plan, setup);
  const cellOf = (state: string): number => cellAt(maze, state.split(",").map(Number) as [number, number]);
  const takesShortcuts = setup.algorithm === "ucs" || setup.algorithm === "astar";
  const recorder = new MazeRecorder(maze, setup);
  const costs = new Map([[ends.start, 0]]);
  recorder.start(Int32Array.of(ends.start), estimateOf(ends.start), undefined, ends.start);

  // Code that makes up a state, and expands a cell that it was never handed, gets no step for that.
  for (const cell of steps.map(cellOf)) {
    const g = costs.get(cell);
    if (g === undefined) continue;
    recorder.visit("expand", cell);
    for (const [child, cost] of neighboursOf(cell)) {
      const known = costs.get(child);
      if (known !== undefined && !(takesShortcuts && g + cost < known)) continue;
      costs.set(child, g + cost);
      recorder.child(child, Int32Array.of(child), 0, "queued", NONE, estimateOf(child));
    }
  }

  const { expanded = steps.length, generated = 0 } = counts ?? {};
  const path = answer.ok && answer.value && "states" in answer.value ? answer.value.states.map(cellOf) : undefined;
  if (!path)
    return recorder.finish({ outcome: answer.ok ? "unreachable" : "gave-up", cost: null, expanded, generated });
  if (costs.has(path[path.length - 1])) recorder.visit("goal", path[path.length - 1]);
  return recorder.finish({ outcome: "solved", path: () => path, cost: costOf(maze, path), expanded, generated });
}
