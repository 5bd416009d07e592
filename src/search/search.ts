import { bestFirst } from "./bestFirst";
import type { Budget, Counts, SearchResult } from "./budget";
import { deepening } from "./deepening";
import type { Job } from "./job";
import { type Heuristic, noHeuristic, type Problem } from "./problem";
import { isBounded, isInformed, type Strategy } from "./strategy";
import type { Observer } from "./trace";

export function search(
  problem: Problem,
  heuristic: Heuristic,
  strategy: Strategy,
  budget: Budget = {},
  observer?: Observer,
): Job<Counts, SearchResult> {
  const { algorithm, ties } = strategy;
  const guide = isInformed(algorithm) || (algorithm === "ucs" && ties === "low-h") ? heuristic : noHeuristic;
  return (isBounded(algorithm) ? deepening : bestFirst)(problem, guide, strategy, budget, observer);
}
