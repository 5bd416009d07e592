import type { Job } from "../../search/job";
import { match, puzzles, typed } from "./challenges";
import { compareSearches, judgeEstimates, placeNodes, searchGraph, searchTree } from "./graphs";
import { checkHeuristic, race, solve, trace } from "./puzzle";
import { leagueReplay, readReplay, snakeLeague, snakePlan, snakeTicks } from "./snake";
import { comment, reply, searchGame } from "./tictactoe";

/** All that a worker can do. Work that may take long is a generator; the rest just returns. */
export const JOBS = {
  reply,
  comment,
  searchGame,
  solve,
  trace,
  race,
  checkHeuristic,
  snakeTicks,
  readReplay,
  leagueReplay,
  snakePlan,
  snakeLeague,
  match,
  puzzles,
  typed,
  searchGraph,
  compareSearches,
  judgeEstimates,
  placeNodes,
  searchTree,
};

export type JobName = keyof typeof JOBS;
type Returned<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ProgressOf<Name extends JobName> = Returned<Name> extends Job<infer Progress, unknown> ? Progress : never;
export type ResultOf<Name extends JobName> =
  Returned<Name> extends Job<unknown, infer Result> ? Result : Returned<Name>;
