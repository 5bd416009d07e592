// IDA* for the puzzle alone. Of all shortest solutions it finds the first in the order of moves, whatever its tables.
import { type Budget, type Counts, newCounts, type SearchResult } from "../../../search/budget";
import type { Job } from "../../../search/job";
import type { Board } from "../board";
import type { Puzzle } from "../rules";
import { NODES_PER_SLICE, Passes } from "./passes";
import { installedPatterns, type Patterns } from "./views";

/** `board` must be solvable. If other tables are installed on the way, the search goes on with those. */
export function* tunedSearch(
  puzzle: Puzzle,
  first: Patterns,
  board: Board,
  budget: Budget = {},
): Job<Counts, SearchResult> {
  const { nodes: maxNodes = Infinity } = budget;
  const counts = newCounts();
  let passes = new Passes(first, board, 0);
  for (;;) {
    const moves = passes.advance(Math.min(NODES_PER_SLICE, maxNodes - counts.nodes + 1), counts);
    counts.bound = passes.bound;
    if (counts.nodes > maxNodes) return { ...counts, nodes: maxNodes, outcome: "out-of-nodes" };
    if (moves) return { ...counts, outcome: "solved", moves };
    if (budget.isOutOfTime?.()) return { ...counts, outcome: "out-of-time" };
    yield { ...counts };
    const patterns = installedPatterns(puzzle);
    if (patterns && patterns.tables !== passes.tables) passes = new Passes(patterns, board, passes.bound);
  }
}
