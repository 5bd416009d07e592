import type { Job } from "../../search/job";
import { type Heuristic, plainHeuristic } from "../../search/problem";
import type { Board } from "./board";
import { patternHeuristic } from "./patterns/heuristic";
import { bestViews, patternsFor } from "./patterns/views";
import { pack, tileAt } from "./problem";
import type { Puzzle } from "./rules";
import type { HeuristicName } from "./setup";
import { tileCosts } from "./tileCosts";

/** Makes a heuristic for the search from one board, building any tables that it needs. */
export function* createHeuristic(name: HeuristicName, puzzle: Puzzle, board: Board): Job<void, Heuristic> {
  if (name !== "patterns") return summed(puzzle.goal, tileCosts(name, puzzle));
  return patternHeuristic(bestViews((yield* patternsFor(puzzle)).views, pack(board), 3));
}

/** Adds up a cost for each tile, given by its cell and its home. The blank is no tile. */
function summed(goal: Board, costs: readonly (readonly number[])[]): Heuristic {
  const table = new Uint8Array(256);
  goal.forEach((tile, home) => {
    for (let cell = 0; cell < goal.length; cell++) table[cell * 16 + tile] = tile === 0 ? 0 : costs[cell][home];
  });
  return plainHeuristic((state) => {
    let sum = 0;
    for (let cell = 0; cell < goal.length; cell++) sum += table[cell * 16 + tileAt(state, cell)];
    return sum;
  });
}
