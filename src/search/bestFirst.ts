import { type Budget, type Counts, EXPANSIONS_PER_SLICE, newCounts, type SearchResult, shortage } from "./budget";
import { Frontier } from "./frontier";
import { type Job, reporting } from "./job";
import { NONE, Nodes } from "./nodes";
import type { Heuristic, Problem, State } from "./problem";
import { Seen } from "./seen";
import { rank, type Strategy } from "./strategy";
import type { Recorder } from "./trace";

/**
 * Breadth-first, depth-first, greedy and A* are this one loop, and differ in `rank`. The goal is tested when a node
 * leaves the frontier. A state seen before is dropped, except that A* takes it up again on finding a cheaper way to it.
 */
export function* bestFirst(
  problem: Problem,
  heuristic: Heuristic,
  strategy: Strategy,
  budget: Budget,
  recorder?: Recorder,
): Job<Counts, SearchResult> {
  const words = problem.start.length;
  const nodes = new Nodes(words);
  const seen = new Seen(nodes, words);
  const frontier = new Frontier();
  const counts = newCounts();
  const isAStar = strategy.algorithm === "astar";
  const { weight = 1 } = strategy;
  const state: State = new Int32Array(words);
  let node = NONE;

  function queue(child: State, move: number, estimate: number): number {
    const added = nodes.add(child, node, move, estimate);
    const h = heuristic.moves(estimate);
    seen.set(child, added);
    frontier.push(added, rank(strategy, nodes.depths[added], h), h);
    return added;
  }

  function generate(child: State, move: number): void {
    counts.nodes++;
    const twin = seen.get(child);
    if (twin !== NONE && !(isAStar && nodes.depths[node] + 1 < nodes.depths[twin])) {
      recorder?.child(NONE, child, move, "duplicate", twin);
      return;
    }
    const estimate = heuristic.estimateChild(child, state, nodes.estimates[node]);
    const added = queue(child, move, estimate);
    recorder?.child(added, child, move, twin === NONE ? "queued" : "shortcut", twin, heuristic.moves(estimate));
  }

  queue(problem.start, 0, heuristic.estimate(problem.start));
  recorder?.start(problem.start, heuristic.moves(nodes.estimates[0]));
  while (frontier.size > 0) {
    node = frontier.pop();
    nodes.read(node, state);
    if (isAStar) {
      if (seen.get(state) !== node) continue;
      const f = rank(strategy, nodes.depths[node], heuristic.moves(nodes.estimates[node]));
      counts.bound = Math.max(counts.bound, weight === 1 ? f : Math.floor(f / Math.max(1, weight)));
    }
    if (problem.isGoal(state)) {
      recorder?.visit("goal", node);
      return { ...counts, outcome: "solved", moves: nodes.pathTo(node) };
    }
    const outcome = shortage(counts, budget);
    if (outcome) return { ...counts, outcome };

    recorder?.visit("expand", node);
    problem.successors(state, generate);
    if (seen.isCrowded) yield* reporting(seen.grow(), () => ({ ...counts }));
    counts.stored = nodes.size;
    counts.bytes = Math.max(counts.bytes, nodes.bytes + seen.bytes + frontier.size * Frontier.BYTES_PER_NODE);
    if (++counts.expanded % EXPANSIONS_PER_SLICE === 0) yield { ...counts };
  }
  return { ...counts, outcome: "exhausted" };
}
