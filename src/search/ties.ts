import type { Nodes } from "./nodes";
import { createPathOrder } from "./pathOrder";
import type { Heuristic, Problem } from "./problem";
import type { Strategy } from "./strategy";

type Comparison = (a: number, b: number) => number;

/** Orders two nodes that the frontier's own columns leave equal. */
export function tieBreaker(
  ties: Strategy["ties"],
  goesByH: boolean,
  problem: Problem,
  heuristic: Heuristic,
  nodes: Nodes,
): Comparison | undefined {
  const byName = ties === "alphabetical" ? alphabetically(problem, nodes) : undefined;
  if (!goesByH || !problem.cost) return byName;
  // The frontier holds h in 32 bits, which is enough to count moves but not for any cost.
  return (a, b) => heuristic.moves(nodes.estimates[a]) - heuristic.moves(nodes.estimates[b]) || (byName?.(a, b) ?? 0);
}

/** By name, and then by whole path. */
function alphabetically(problem: Problem, nodes: Nodes): Comparison {
  const [one, other] = [problem.start.slice(), problem.start.slice()];
  const byName: Comparison = (a, b) => problem.compareNames?.(nodes.read(a, one), nodes.read(b, other)) ?? 0;
  const byPath = createPathOrder(nodes, byName);
  return (a, b) => byName(a, b) || byPath(a, b);
}
