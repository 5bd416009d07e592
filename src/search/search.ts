import { bestFirst } from "./bestFirst";
import { bidirectional } from "./bidirectional";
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
  if (algorithm === "bidirectional") return bidirectional(problem, strategy, budget, observer);
  const guide = isInformed(algorithm) || (algorithm === "ucs" && ties === "low-h") ? heuristic : noHeuristic;
  return (isBounded(algorithm) ? deepening : bestFirst)(problem, guide, strategy, budget, observer);
}
