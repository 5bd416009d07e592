import type { Budget, Counts, SearchResult } from "../../search/budget";
import { type Job, reporting } from "../../search/job";
import { type Heuristic, noHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import { isInformed, type Strategy } from "../../search/strategy";
import type { Recorder } from "../../search/trace";
import type { Board } from "./board";
import { createHeuristic } from "./heuristics";
import { type Part, searchPart } from "./patterns/parts";
import { tunedSearch } from "./patterns/tuned";
import { installedPatterns, type Patterns, patternsFor } from "./patterns/views";
import { puzzleProblem } from "./problem";
import type { Puzzle } from "./rules";
import type { HeuristicName } from "./setup";

// Every function here takes a solvable board: `isSolvable` answers at once what no 4×4 search could finish.

export type SolveProgress = { readonly stage: "tables" } | (Counts & { readonly stage: "search" | "tuned" });

const buildingTables = (): SolveProgress => ({ stage: "tables" });
const tuned = (counts: Counts): SolveProgress => ({ ...counts, stage: "tuned" });

/** A shortest solution by the fastest means: the tuned IDA*. */
export function* solveFastest(puzzle: Puzzle, board: Board, budget?: Budget): Job<SolveProgress, SearchResult> {
  const patterns = yield* bestPatterns(puzzle);
  return yield* reporting(tunedSearch(puzzle, patterns, board, budget), tuned);
}

/** One part of one of its passes. */
export function* solvePart(puzzle: Puzzle, board: Board, part: Part): Job<SolveProgress, SearchResult> {
  return yield* reporting(searchPart(yield* bestPatterns(puzzle), board, part), tuned);
}

/** Builds tables only for as long as none are installed. */
function* bestPatterns(puzzle: Puzzle): Job<SolveProgress, Patterns> {
  const build = patternsFor(puzzle);
  let patterns = installedPatterns(puzzle);
  while (!patterns) {
    yield buildingTables();
    patterns = installedPatterns(puzzle) ?? (build.next().value || undefined);
  }
  return patterns;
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
