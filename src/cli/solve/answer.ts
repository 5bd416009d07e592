import { type Answer, answerOf, type Textbook } from "../../games/puzzle/answer";
import type { Board } from "../../games/puzzle/board";
import { isSolvable } from "../../games/puzzle/parity";
import type { Part } from "../../games/puzzle/patterns/parts";
import type { Puzzle } from "../../games/puzzle/rules";
import { MAX_STORED } from "../../games/puzzle/setup";
import { type SolveProgress, solveFastest, solvePart, solveWith } from "../../games/puzzle/solve";
import type { SearchResult } from "../../search/budget";
import { type Job, reporting } from "../../search/job";
import { useTables } from "../tables/files";

export interface Question {
  readonly puzzle: Puzzle;
  readonly board: Board;
  /** Without one, the tuned solver answers. */
  readonly textbook?: Textbook;
  readonly maxNodes?: number;
  /** Whether there are enough questions to repay reading the large tables. */
  readonly isOneOfMany: boolean;
  /** Asks for this part of the search alone. */
  readonly part?: Part;
}

export type Solver = (question: Question) => Promise<Answer>;

/** As many nodes take about as long as reading the large tables does. */
const LARGE_TABLES_FROM = 1_000_000;

let nodesSpent = 0;

export function* answer(question: Question): Job<SolveProgress, Answer> {
  const { puzzle, board, textbook, maxNodes } = question;
  if (!isSolvable(board, puzzle.goal)) return { solvable: false };
  const start = process.uptime();
  const result = yield* textbook
    ? solveWith(puzzle, board, textbook.strategy, textbook.heuristic, { nodes: maxNodes, stored: MAX_STORED })
    : solveTuned(question);
  return answerOf(result, puzzle.rule, textbook, msSince(start));
}

/** `start` is from `process.uptime()`, which unlike `performance` has no modules to load. */
export function msSince(start: number): number {
  return Math.round((process.uptime() - start) * 10_000) / 10;
}

function* solveTuned({ puzzle, board, maxNodes, isOneOfMany, part }: Question): Job<SolveProgress, SearchResult> {
  useTables(puzzle, isOneOfMany);
  if (part) return yield* solvePart(puzzle, board, part);
  const result = yield* reporting(solveFastest(puzzle, board, { nodes: maxNodes }), (progress) => {
    if (progress.stage === "tuned" && nodesSpent + progress.nodes > LARGE_TABLES_FROM) useTables(puzzle, true);
    return progress;
  });
  nodesSpent += result.nodes;
  return result;
}
