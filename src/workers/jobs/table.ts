import type { Job } from "../../search/job";
import { match, puzzles, typed } from "./challenges";
import { compareSearches, judgeEstimates, placeNodes, searchGraph, searchTree } from "./graphs";
import { tryInLeague } from "./league";
import { checkSearch, runOwnSearch } from "./marking";
import { searchMaze } from "./mazes";
import { replyInOwnGame, showOwnGame } from "./own";
import { checkHeuristic, race, solve, trace } from "./puzzle";
import { leagueReplay, readReplay, snakePlan, snakeTicks } from "./snake";
import { comment, countNodes, growTree, judge, reply, review, searchGame } from "./twoPlayer";

/** All that a worker can do. Work that may take long is a generator; the rest just returns. */
export const JOBS = {
  reply,
  comment,
  searchGame,
  countNodes,
  growTree,
  judge,
  review,
  solve,
  trace,
  race,
  checkHeuristic,
  snakeTicks,
  readReplay,
  leagueReplay,
  snakePlan,
  tryInLeague,
  showOwnGame,
  replyInOwnGame,
  match,
  puzzles,
  typed,
  searchGraph,
  compareSearches,
  judgeEstimates,
  placeNodes,
  searchTree,
  checkSearch,
  runOwnSearch,
  searchMaze,
};

/** One that must wait for something between its slices is asynchronous. */
export type AnyJob<Progress = unknown, Result = unknown> =
  Job<Progress, Result> | AsyncGenerator<Progress, Result, void>;

export type JobName = keyof typeof JOBS;
type Returned<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ProgressOf<Name extends JobName> =
  Returned<Name> extends AnyJob<infer Progress, unknown> ? Progress : never;
export type ResultOf<Name extends JobName> =
  Returned<Name> extends AnyJob<unknown, infer Result> ? Result : Returned<Name>;
