import { type Budget, type Counts, EXPANSIONS_PER_SLICE, newCounts, type SearchResult, shortage } from "./budget";
import type { Job } from "./job";
import { NONE, Nodes } from "./nodes";
import type { Heuristic, Problem, State } from "./problem";
import type { Strategy } from "./strategy";
import type { Observer } from "./trace";
import { createTwins, type Twins } from "./twins";

/**
 * Depth-first passes within a bound. Depth-limited search makes one pass, iterative deepening raises the depth by one,
 * and IDA* raises its bound on f to the least that was cut off. Only the path and its siblings are held, unless the
 * rule for duplicates looks further.
 */
export function* deepening(
  problem: Problem,
  heuristic: Heuristic,
  strategy: Strategy,
  budget: Budget,
  observer?: Observer,
): Job<Counts, SearchResult> {
  const { algorithm, duplicates, limit = Infinity } = strategy;
  const boundsF = algorithm === "idastar";
  const keepsAll = duplicates === "seen" || duplicates === "expanded";
  const testsEarly = strategy.goalTest === "generate";
  const nodes = new Nodes(problem.start.length, problem.cost !== undefined);
  const counts = newCounts();
  const state: State = problem.start.slice();
  const startEstimate = heuristic.estimate(state);
  let nextBound = algorithm === "dls" ? limit : heuristic.moves(startEstimate);
  let twins: Twins;
  let node = NONE;
  let goal = NONE;

  function generate(child: State, move: number): void {
    if (goal !== NONE) return;
    counts.nodes++;
    const twin = twins.find(child, node);
    if (twin !== NONE) {
      observer?.child(NONE, child, move, "duplicate", twin);
      return;
    }
    const estimate = heuristic.estimateChild(child, state, nodes.estimates[node]);
    const g = nodes.g(node) + (problem.cost?.(state, move) ?? 1);
    const h = heuristic.moves(estimate);
    const isGoal = testsEarly && problem.isGoal(child);
    if (boundsF && g + h > counts.bound && !isGoal) {
      nextBound = Math.min(nextBound, g + h);
      observer?.child(NONE, child, move, "over-bound", NONE, h);
      return;
    }
    const added = nodes.add(child, node, move, estimate, g);
    twins.queued?.(child, added);
    if (isGoal) goal = added;
    observer?.child(added, child, move, "queued", NONE, h);
  }

  /** Siblings are neighbours: move to the next one, leaving each finished family. */
  function nextAfter(done: number): number {
    let at = done;
    while (at !== 0 && (at + 1 === nodes.size || nodes.parents[at + 1] !== nodes.parents[at])) at = nodes.parents[at];
    return at === 0 ? NONE : at + 1;
  }

  function waiting(): number[] {
    const list: number[] = [];
    for (let at = node; at !== NONE; at = nextAfter(at)) list.push(at);
    return list;
  }

  do {
    counts.bound = nextBound;
    nextBound = Infinity;
    nodes.size = 0;
    twins = createTwins(strategy, nodes, state.length);
    node = nodes.add(problem.start, NONE, 0, startEstimate, 0);
    twins.queued?.(problem.start, node);
    observer?.start(problem.start, heuristic.moves(startEstimate), counts.bound);
    while (node !== NONE) {
      observer?.settle?.(waiting);
      if (goal !== NONE) node = goal;
      nodes.read(node, state);
      if (twins.isStale?.(state, node)) {
        observer?.pass?.("stale", node);
        node = nextAfter(node);
        continue;
      }
      if (problem.isGoal(state)) {
        observer?.visit("goal", node);
        return { ...counts, outcome: "solved", moves: nodes.pathTo(node) };
      }
      const outcome = shortage(counts, budget);
      if (outcome) return { ...counts, outcome };

      const firstChild = nodes.size;
      twins.taken?.(state, node);
      if (boundsF || nodes.depths[node] < counts.bound) {
        observer?.visit("expand", node);
        problem.successors(state, generate);
      } else {
        observer?.pass?.("limit", node);
        if (counts.bound < limit) nextBound = counts.bound + 1;
      }
      counts.stored = Math.max(counts.stored, nodes.size);
      counts.bytes = Math.max(counts.bytes, nodes.bytes);
      node = nodes.size > firstChild ? firstChild : nextAfter(node);
      // The nodes form a stack, and all above the next one's family are done with.
      if (!keepsAll && node !== NONE) while (nodes.parents[nodes.size - 1] !== nodes.parents[node]) nodes.size--;
      if (++counts.expanded % EXPANSIONS_PER_SLICE === 0) yield { ...counts };
    }
  } while (nextBound < Infinity);
  return { ...counts, outcome: "exhausted" };
}
