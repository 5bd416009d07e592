import type { BotChoice, Notes } from "../../games/bot";
import type { Board } from "../../games/puzzle/board";
import { castHeuristic, type HeuristicChoice } from "../../games/puzzle/cast";
import { findOverestimate, type Overestimate } from "../../games/puzzle/overestimate";
import { patternsFor } from "../../games/puzzle/patterns/views";
import { lettersOf, pack } from "../../games/puzzle/problem";
import type { Puzzle } from "../../games/puzzle/rules";
import { TRACED_NODES } from "../../games/puzzle/setup";
import { type SolveProgress, solveFastest, solveWith } from "../../games/puzzle/solve";
import type { SearchResult } from "../../search/budget";
import { type Job, reporting } from "../../search/job";
import type { Heuristic } from "../../search/problem";
import type { Algorithm } from "../../search/strategy";
import { Recorder, type Trace } from "../../search/trace";
import type { Context } from "./context";

export interface Position {
  readonly puzzle: Puzzle;
  readonly board: Board;
}

export interface Setup {
  readonly algorithm: Algorithm;
  readonly heuristic: HeuristicChoice;
  readonly weight: number;
}

export interface Limits {
  readonly nodes: number;
  readonly stored: number;
  readonly seconds: number;
}

export interface Solution {
  readonly moves: string;
  readonly nodes: number;
  readonly ms: number;
}

/** A shortest solution, by the tuned solver. */
export function* solve({ puzzle, board }: Position, { now, askForTables }: Context): Job<SolveProgress, Solution> {
  const start = now();
  askForTables?.(puzzle);
  const { moves = [], nodes } = yield* solveFastest(puzzle, board);
  return { moves: lettersOf(moves), nodes, ms: now() - start };
}

export interface TracedSearch extends Position {
  readonly setup: Setup;
  readonly trace: Trace;
  readonly notes: Notes;
}

/** The first steps of a search. The rest is a race of one, which runs unrecorded. */
export function* trace(input: Position & { setup: Setup; limits: Limits }, { bots }: Context): Job<void, TracedSearch> {
  const { puzzle, board, setup, limits } = input;
  const notes: Record<number, string[]> = {};
  const recorder = new Recorder(TRACED_NODES);
  const { steps } = recorder.trace;
  const guide = castHeuristic(setup.heuristic, bots, puzzle);
  const noting = (heuristic: Heuristic): Heuristic => {
    const estimate: Heuristic["estimate"] = (state) => {
      const value = heuristic.estimate(state);
      const step = Math.max(0, steps.length - 1);
      if (recorder.trace.isComplete) for (const line of bots.takeLogs()) notes[step] = [...(notes[step] ?? []), line];
      return value;
    };
    return { ...heuristic, estimate, estimateChild: estimate };
  };
  const budget = { nodes: Math.min(limits.nodes, TRACED_NODES + 100), stored: limits.stored };
  const job = solveWith(puzzle, board, setup, typeof guide === "string" ? guide : noting(guide), budget, recorder);
  while (!job.next().done) yield;
  return { puzzle, board, setup, trace: recorder.trace, notes };
}

export interface Runner {
  readonly setup: Setup;
  /** Its own share of the worker's time, without building tables. */
  ms: number;
  nodes: number;
  /** The most nodes held at once, and their bytes. */
  stored: number;
  bytes: number;
  /** The first lines that a user's heuristic printed. */
  logs: readonly string[];
  result?: SearchResult;
  readonly samples: { ms: number[]; nodes: number[]; bytes: number[] };
}

const RACE_LOG_LINES = 200;

/** Runs the set-ups in turns, always the one that has had the least time. */
export function* race(
  { puzzle, board, setups, limits }: Position & { setups: readonly Setup[]; limits: Limits },
  { bots, now }: Context,
): Job<Runner[], Runner[]> {
  const runners = setups.map(
    (setup): Runner => ({
      setup,
      ms: 0,
      nodes: 0,
      stored: 0,
      bytes: 0,
      logs: [],
      samples: { ms: [], nodes: [], bytes: [] },
    }),
  );
  const running = new Map(
    runners.map((runner, seat) => {
      const budget = { ...limits, isOutOfTime: () => runner.ms >= limits.seconds * 1000 };
      const guide = castHeuristic(runner.setup.heuristic, bots, puzzle, seat);
      runner.logs = bots.takeLogs();
      return [runner, solveWith(puzzle, board, runner.setup, guide, budget)];
    }),
  );
  if (setups.some(({ heuristic }) => heuristic === "patterns")) yield* reporting(patternsFor(puzzle), () => runners);
  while (running.size > 0) {
    const [runner, job] = [...running].reduce((least, each) => (each[0].ms < least[0].ms ? each : least));
    const start = now();
    const slice = job.next();
    runner.logs = runner.logs.concat(bots.takeLogs()).slice(0, RACE_LOG_LINES);
    if (slice.done) {
      runner.result = slice.value;
      running.delete(runner);
    }
    if ("nodes" in slice.value) {
      const { nodes, stored, bytes } = slice.value;
      Object.assign(runner, { nodes, stored, bytes, ms: runner.ms + Math.max(now() - start, 0.01) });
      sample(runner);
    }
    yield runners;
  }
  return runners;
}

/** Samples thin out as time passes, which suits a chart with a logarithmic axis. */
function sample({ samples, ms, nodes, bytes, result }: Runner): void {
  if (!result && ms < (samples.ms.at(-1) ?? 0) * 1.1) return;
  samples.ms.push(ms);
  samples.nodes.push(nodes);
  samples.bytes.push(bytes);
}

export interface HeuristicCheck {
  readonly checked: number;
  readonly overestimate?: Overestimate;
  /** What the bot printed for the board that it is raced on. */
  readonly logs: readonly string[];
}

export function* checkHeuristic(
  { puzzle, board, choice }: Position & { choice: BotChoice },
  { bots }: Context,
): Job<void, HeuristicCheck> {
  const heuristic = castHeuristic(choice, bots, puzzle) as Heuristic;
  heuristic.estimate(pack(board));
  const logs = bots.takeLogs();
  return { ...(yield* findOverestimate(puzzle, heuristic)), logs };
}
