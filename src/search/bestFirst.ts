import { type Budget, type Counts, EXPANSIONS_PER_SLICE, newCounts, type SearchResult, shortage } from "./budget";
import { Frontier } from "./frontier";
import { type Job, reporting } from "./job";
import { NONE, Nodes } from "./nodes";
import type { Heuristic, Problem, State } from "./problem";
import { isLocal, rank, ranksByCost, type Strategy } from "./strategy";
import { tieBreaker } from "./ties";
import type { Observer } from "./trace";
import { createTwins } from "./twins";

/**
 * Breadth-first, depth-first, uniform-cost, greedy and A* are this one loop, and differ in `rank`. Beam search and hill
 * climbing are the first two with each level sorted by h, and most of it thrown away.
 */
export function* bestFirst(
  problem: Problem,
  heuristic: Heuristic,
  strategy: Strategy,
  budget: Budget,
  observer?: Observer,
): Job<Counts, SearchResult> {
  const { algorithm, weight = 1, width = Infinity, duplicates = "seen" } = strategy;
  const ties = ranksByCost(algorithm) ? (strategy.ties ?? "low-h") : "oldest";
  const goesByH = ties === "low-h" || isLocal(algorithm);
  const takesShortcuts = duplicates === "seen" && (algorithm === "ucs" || algorithm === "astar");
  const testsEarly = strategy.goalTest === "generate";
  const words = problem.start.length;
  const nodes = new Nodes(words, problem.cost !== undefined);
  const twins = createTwins(strategy, nodes, words);
  const frontier = new Frontier(tieBreaker(ties, goesByH, problem, heuristic, nodes));
  const waiting = (): number[] => frontier.list();
  const counts = newCounts();
  const state: State = new Int32Array(words);
  let node = NONE;
  let goal = NONE;

  function queue(child: State, move: number, estimate: number, g: number): number {
    const added = nodes.add(child, node, move, estimate, g);
    twins.queued?.(child, added);
    if (testsEarly && problem.isGoal(child)) goal = added;
    return added;
  }

  /** Children join the frontier together, since alphabetical ties need to know them all. */
  function pushFrom(first: number): void {
    for (let added = first; added < nodes.size; added++) {
      const h = heuristic.moves(nodes.estimates[added]);
      frontier.push(added, rank(strategy, nodes.g(added), h, nodes.depths[added]), goesByH ? h : 0);
    }
  }

  function generate(child: State, move: number): void {
    if (goal !== NONE) return;
    counts.nodes++;
    const g = nodes.g(node) + (problem.cost?.(state, move) ?? 1);
    const twin = twins.find(child, node);
    if (twin !== NONE && !(takesShortcuts && g < nodes.g(twin))) {
      observer?.child(NONE, child, move, "duplicate", twin);
      return;
    }
    const estimate = heuristic.estimateChild(child, state, nodes.estimates[node]);
    const added = queue(child, move, estimate, g);
    observer?.child(added, child, move, twin === NONE ? "queued" : "shortcut", twin, heuristic.moves(estimate));
  }

  /** How many of the waiting nodes go on, now that `node` has had its turn. */
  function survivors(): number {
    const next = frontier.peek();
    if (algorithm === "beam") return nodes.depths[next] > nodes.depths[node] ? width : Infinity;
    if (strategy.backtrack) return Infinity;
    return heuristic.moves(nodes.estimates[next]) < heuristic.moves(nodes.estimates[node]) ? 1 : 0;
  }

  queue(problem.start, 0, heuristic.estimate(problem.start), 0);
  pushFrom(0);
  observer?.start(problem.start, heuristic.moves(nodes.estimates[0]));
  while (frontier.size > 0) {
    if (isLocal(algorithm) && node !== NONE && goal === NONE) {
      const dropped = frontier.keep(survivors());
      if (dropped.length > 0) observer?.drop?.(dropped);
      if (frontier.size === 0) break;
    }
    observer?.settle?.(waiting);
    node = goal === NONE ? frontier.pop() : goal;
    nodes.read(node, state);
    if (twins.isStale?.(state, node)) {
      observer?.pass?.("stale", node);
      continue;
    }
    if (algorithm === "astar") {
      const f = rank(strategy, nodes.g(node), heuristic.moves(nodes.estimates[node]));
      counts.bound = Math.max(counts.bound, weight === 1 ? f : Math.floor(f / Math.max(1, weight)));
    }
    if (problem.isGoal(state)) {
      observer?.visit("goal", node);
      return { ...counts, outcome: "solved", moves: nodes.pathTo(node) };
    }
    const outcome = shortage(counts, budget);
    if (outcome) return { ...counts, outcome };

    observer?.visit("expand", node);
    twins.taken?.(state, node);
    const firstChild = nodes.size;
    problem.successors(state, generate);
    pushFrom(firstChild);
    if (twins.table?.isCrowded) yield* reporting(twins.table.grow(), () => ({ ...counts }));
    counts.stored = nodes.size;
    const bytes = nodes.bytes + (twins.table?.bytes ?? 0) + frontier.size * Frontier.BYTES_PER_NODE;
    counts.bytes = Math.max(counts.bytes, bytes);
    if (++counts.expanded % EXPANSIONS_PER_SLICE === 0) yield { ...counts };
  }
  return { ...counts, outcome: "exhausted" };
}
