import { type Budget, type Counts, EXPANSIONS_PER_SLICE, newCounts, type SearchResult, shortage } from "./budget";
import type { Job } from "./job";
import { NONE, Nodes } from "./nodes";
import type { Heuristic, Problem, State } from "./problem";
import type { Recorder } from "./trace";

/**
 * Depth-first passes that cut off every node whose f is over a bound; each pass raises the bound to the least f that
 * was cut off. Only the path and its siblings are held, and the only duplicate dropped is a move straight back.
 */
export function* idaStar(
  problem: Problem,
  heuristic: Heuristic,
  budget: Budget,
  recorder?: Recorder,
): Job<Counts, SearchResult> {
  const nodes = new Nodes(problem.start.length);
  const counts = newCounts();
  const state: State = problem.start.slice();
  const startEstimate = heuristic.estimate(state);
  let nextBound = heuristic.moves(startEstimate);
  let node = NONE;

  function generate(child: State, move: number): void {
    counts.nodes++;
    const parent = nodes.parents[node];
    if (parent !== NONE && nodes.holds(parent, child)) {
      recorder?.child(NONE, child, move, "duplicate", parent);
      return;
    }
    const estimate = heuristic.estimateChild(child, state, nodes.estimates[node]);
    const h = heuristic.moves(estimate);
    const f = nodes.depths[node] + 1 + h;
    const isCutOff = f > counts.bound;
    if (isCutOff) nextBound = Math.min(nextBound, f);
    const added = isCutOff ? NONE : nodes.add(child, node, move, estimate);
    recorder?.child(added, child, move, isCutOff ? "over-bound" : "queued", NONE, h);
  }

  /** Nodes form a stack in which siblings are neighbours: move to the next one, dropping each finished family. */
  function nextAfter(done: number): number {
    let at = done;
    while (at !== 0 && at + 1 === nodes.size) {
      const parent = nodes.parents[at];
      while (nodes.parents[nodes.size - 1] === parent) nodes.size--;
      at = parent;
    }
    return at === 0 ? NONE : at + 1;
  }

  while (nextBound < Infinity) {
    counts.bound = nextBound;
    nextBound = Infinity;
    nodes.size = 0;
    node = nodes.add(problem.start, NONE, 0, startEstimate);
    recorder?.start(problem.start, heuristic.moves(startEstimate), counts.bound);
    while (node !== NONE) {
      if (problem.isGoal(nodes.read(node, state))) {
        recorder?.visit("goal", node);
        return { ...counts, outcome: "solved", moves: nodes.pathTo(node) };
      }
      const outcome = shortage(counts, budget);
      if (outcome) return { ...counts, outcome };

      recorder?.visit("expand", node);
      const firstChild = nodes.size;
      problem.successors(state, generate);
      counts.stored = Math.max(counts.stored, nodes.size);
      counts.bytes = Math.max(counts.bytes, nodes.bytes);
      node = nodes.size > firstChild ? firstChild : nextAfter(node);
      if (++counts.expanded % EXPANSIONS_PER_SLICE === 0) yield { ...counts };
    }
  }
  return { ...counts, outcome: "exhausted" };
}
