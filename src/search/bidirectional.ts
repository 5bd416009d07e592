import { type Budget, type Counts, EXPANSIONS_PER_SLICE, newCounts, type SearchResult, shortage } from "./budget";
import { Frontier } from "./frontier";
import { type Job, reporting } from "./job";
import { NONE, Nodes } from "./nodes";
import type { Problem, State } from "./problem";
import { Seen } from "./seen";
import type { Strategy } from "./strategy";
import type { Observer } from "./trace";

const [FORWARD, BACKWARD] = [0, 1];

/**
 * Uniform cost from both ends, on the side whose next node is cheaper, and forwards on a tie. Meeting is not enough: it
 * stops once those two nodes together cost as much as the best path found, as no cheaper one can then remain.
 */
export function* bidirectional(
  problem: Problem,
  { ties }: Strategy,
  budget: Budget,
  observer?: Observer,
): Job<Counts, SearchResult> {
  const { backwards } = problem;
  if (!backwards) throw new Error("A search from both ends needs a problem that can be walked backwards.");
  // A node holds its state and then its side, so that one store and one table serve both sides.
  const words = problem.start.length;
  const nodes = new Nodes(words + 1, true);
  const seen = new Seen(nodes, words + 1);
  const [taken, key, one, other] = [0, 1, 2, 3].map(() => new Int32Array(words + 1));
  const state = taken.subarray(0, words);
  const stateOf = (node: number, into: State): State => nodes.read(node, into).subarray(0, words);
  const byName = (a: number, b: number): number => problem.compareNames?.(stateOf(a, one), stateOf(b, other)) ?? 0;
  const frontiers = [FORWARD, BACKWARD].map(() => new Frontier(ties === "alphabetical" ? byName : undefined));
  const counts = { ...newCounts(), nodes: 1 + backwards.goals.length };
  let best = { cost: Infinity, forward: NONE, backward: NONE };
  let node = NONE;
  let side = FORWARD;

  function keyOf(of: State, onSide: number): State {
    for (let word = 0; word < words; word++) key[word] = of[word];
    key[words] = onSide;
    return key;
  }

  function queue(child: State, move: number, g: number): number {
    const added = nodes.add(keyOf(child, side), node, move, 0, g);
    seen.set(key, added);
    frontiers[side].push(added, g, 0);
    return added;
  }

  function noteMeeting(child: State, added: number): void {
    const met = seen.get(keyOf(child, 1 - side));
    if (met === NONE || nodes.g(added) + nodes.g(met) >= best.cost) return;
    const [forward, backward] = side === FORWARD ? [added, met] : [met, added];
    best = { cost: nodes.g(added) + nodes.g(met), forward, backward };
    observer?.meet?.(forward, backward, best.cost);
  }

  function generate(child: State, move: number): void {
    counts.nodes++;
    const g = nodes.g(node) + (problem.cost?.(side === FORWARD ? state : child, move) ?? 1);
    const twin = seen.get(keyOf(child, side));
    if (twin !== NONE && g >= nodes.g(twin)) {
      observer?.child(NONE, child, move, "duplicate", twin);
      return;
    }
    const added = queue(child, move, g);
    observer?.child(added, child, move, twin === NONE ? "queued" : "shortcut", twin, 0);
    noteMeeting(child, added);
  }

  /** The cost of a side's next node, past any that a cheaper twin has replaced. */
  function nextCost(frontier: Frontier): number {
    while (frontier.size > 0 && seen.get(nodes.read(frontier.peek(), key)) !== frontier.peek()) frontier.pop();
    return frontier.size > 0 ? nodes.g(frontier.peek()) : Infinity;
  }

  const waiting = (): number[] =>
    frontiers.flatMap((frontier) => frontier.list()).sort((a, b) => nodes.g(a) - nodes.g(b));

  queue(problem.start, 0, 0);
  observer?.start(problem.start, 0);
  side = BACKWARD;
  for (const goal of backwards.goals) {
    const added = queue(goal, 0, 0);
    observer?.startBack?.(added, goal);
    noteMeeting(goal, added);
  }
  for (;;) {
    const [ahead, behind] = [nextCost(frontiers[FORWARD]), nextCost(frontiers[BACKWARD])];
    observer?.settle?.(waiting);
    // With no goal there is no far end, and the search visits all that it can reach, as the others do.
    if (ahead + (backwards.goals.length > 0 ? behind : 0) >= best.cost) break;
    const outcome = shortage(counts, budget);
    if (outcome) return { ...counts, outcome };

    side = ahead <= behind ? FORWARD : BACKWARD;
    node = frontiers[side].pop();
    nodes.read(node, taken);
    observer?.visit("expand", node);
    if (side === FORWARD) problem.successors(state, generate);
    else backwards.predecessors(state, generate);
    if (seen.isCrowded) yield* reporting(seen.grow(), () => ({ ...counts }));
    counts.stored = nodes.size;
    const queued = frontiers[FORWARD].size + frontiers[BACKWARD].size;
    counts.bytes = Math.max(counts.bytes, nodes.bytes + seen.bytes + queued * Frontier.BYTES_PER_NODE);
    if (++counts.expanded % EXPANSIONS_PER_SLICE === 0) yield { ...counts };
  }
  if (best.forward === NONE) return { ...counts, outcome: "exhausted" };
  observer?.visit("goal", best.forward);
  const moves = [...nodes.pathTo(best.forward), ...nodes.pathTo(best.backward).reverse()];
  return { ...counts, outcome: "solved", moves };
}
