// A pass of the tuned search falls into parts, one for each way to open, which threads can search side by side. The
// parts depend on no tables, and the first that holds a solution holds the one that the whole pass would find.
import { type Counts, newCounts, type SearchResult } from "../../../search/budget";
import type { Job } from "../../../search/job";
import { type Board, sizeOf } from "../board";
import { moveGraph, type Rule } from "../rules";
import { NODES_PER_SLICE, Passes } from "./passes";
import type { Patterns } from "./views";

export interface Part {
  /** No solution may be shorter. */
  readonly bound: number;
  /** The cells that the blank goes to first. */
  readonly opening: readonly number[];
}

/** Enough that threads end a pass at nearly the same time. */
const MIN_PARTS = 200;

/** In the order of moves. */
export function partsOf(rule: Rule, board: Board, bound: number): Part[] {
  const graph = moveGraph(rule, sizeOf(board));
  let paths = [[board.indexOf(0)]];
  for (let depth = 0; depth < bound && paths.length < MIN_PARTS; depth++) {
    paths = paths.flatMap((path) =>
      graph[path[depth]].flatMap(({ to }) => (to === path[depth - 1] ? [] : [[...path, to]])),
    );
  }
  return paths.map((path) => ({ bound, opening: path.slice(1) }));
}

export function* searchPart(patterns: Patterns, board: Board, { bound, opening }: Part): Job<Counts, SearchResult> {
  const counts = { ...newCounts(), bound };
  const passes = new Passes(patterns, board, bound);
  for (const cell of opening) if (passes.bound === bound) passes.stepOnlyTo(cell, counts);
  while (passes.bound === bound) {
    const moves = passes.advance(NODES_PER_SLICE, counts);
    if (moves) return { ...counts, outcome: "solved", moves };
    if (passes.bound === bound) yield { ...counts };
  }
  return { ...counts, outcome: "exhausted" };
}
