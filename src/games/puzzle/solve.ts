import type { Budget, Counts, SearchResult } from "../../search/budget";
import { type Job, reporting } from "../../search/job";
import { type Heuristic, noHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import { isInformed, type Strategy } from "../../search/strategy";
import type { Recorder } from "../../search/trace";
import type { Board } from "./board";
import { createHeuristic } from "./heuristics";
import { tunedSearch } from "./patterns/tuned";
import { installedPatterns, patternsFor } from "./patterns/views";
import { puzzleProblem } from "./problem";
import type { Puzzle } from "./rules";
import type { HeuristicName } from "./setup";

// Every function here takes a solvable board: `isSolvable` answers at once what no 4×4 search could finish.

export type SolveProgress = { readonly stage: "tables" } | (Counts & { readonly stage: "search" | "tuned" });

const buildingTables = (): SolveProgress => ({ stage: "tables" });

/** A shortest solution by the fastest means: the tuned IDA*. It builds tables only for as long as none are installed. */
export function* solveFastest(puzzle: Puzzle, board: Board, budget?: Budget): Job<SolveProgress, SearchResult> {
  const build = patternsFor(puzzle);
  let patterns = installedPatterns(puzzle);
  while (!patterns) {
    yield buildingTables();
    patterns = installedPatterns(puzzle) ?? (build.next().value || undefined);
  }
  return yield* reporting(tunedSearch(puzzle, patterns, board, budget), (counts) => ({ ...counts, stage: "tuned" }));
}

/** Any of the textbook algorithms, with a built-in heuristic or another. */
export function* solveWith(
  puzzle: Puzzle,
  board: Board,
  strategy: Strategy,
  guide: HeuristicName | Heuristic,
  budget?: Budget,
  recorder?: Recorder,
): Job<SolveProgress, SearchResult> {
  let heuristic = noHeuristic;
  if (isInformed(strategy.algorithm)) {
    heuristic =
      typeof guide === "string" ? yield* reporting(createHeuristic(guide, puzzle, board), buildingTables) : guide;
  }
  const job = search(puzzleProblem(puzzle, board), heuristic, strategy, budget, recorder);
  return yield* reporting(job, (counts) => ({ ...counts, stage: "search" }));
}
