import { bestFirst } from "./bestFirst";
import type { Budget, Counts, SearchResult } from "./budget";
import { idaStar } from "./idaStar";
import type { Job } from "./job";
import { type Heuristic, noHeuristic, type Problem } from "./problem";
import { isInformed, type Strategy } from "./strategy";
import type { Recorder } from "./trace";

export function search(
  problem: Problem,
  heuristic: Heuristic,
  strategy: Strategy,
  budget: Budget = {},
  recorder?: Recorder,
): Job<Counts, SearchResult> {
  if (strategy.algorithm === "idastar") return idaStar(problem, heuristic, budget, recorder);
  return bestFirst(problem, isInformed(strategy.algorithm) ? heuristic : noHeuristic, strategy, budget, recorder);
}
