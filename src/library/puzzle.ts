import { answerOf, textbookOf } from "../games/puzzle/answer";
import { makeBoard, sizeOf } from "../games/puzzle/board";
import { USUAL_GOALS } from "../games/puzzle/goals";
import { isSolvable } from "../games/puzzle/parity";
import { parseBoard } from "../games/puzzle/reader/boards";
import { checkSize, defaultGoal, legalMoves, playAll, RULES } from "../games/puzzle/rules";
import { HEURISTICS, MAX_STORED, MAX_WEIGHT } from "../games/puzzle/setup";
import { solveFastest, solveWith } from "../games/puzzle/solve";
import { reporting } from "../search/job";
import { ALGORITHMS } from "../search/strategy";
import { BUDGET_OPTIONS, checkOptions, refuse, unwrapped } from "./checks";
import { runAside } from "./jobs";
import type { Budgeted, Stopped } from "./types.js";

/** The tiles row by row, with 0 for the blank. */
export type Board = readonly number[];
export type Rule = "knight" | "classic";

export interface SolveOptions extends Budgeted {
  /** `knight` by default. */
  readonly rule?: Rule;
  readonly goal?: "blank-first" | "blank-last" | "snail" | Board;
  /** With any of these three, a textbook search answers in place of the tuned solver. */
  readonly algorithm?: "bfs" | "dfs" | "greedy" | "astar" | "idastar";
  readonly heuristic?: "misplaced" | "distance" | "manhattan" | "patterns";
  readonly weight?: number;
}

/** What `plyground solve --json` prints. */
export type Answer =
  | { solvable: false }
  | { solvable: true; moves: string; length: number; optimal: boolean; nodes: number; ms: number }
  | { solvable: true; moves: null; length: null; optimal: false; nodes: number; ms: number; stopped: Stopped };

/** Reads a board in any of the ways that `plyground solve` does. */
export function parse(text: string): number[] {
  return [...unwrapped(parseBoard(text), "The board")];
}

function checked(board: Board, rule: Rule, what = "The board"): Board {
  checkOptions({ rule }, { rule: RULES });
  const isWhole = Array.isArray(board) && board.every((_, tile) => board.includes(tile));
  if (!isWhole || ![9, 16].includes(board.length)) refuse(what, "a list of each of 0 to 15, or 0 to 8, once", board);
  return unwrapped(checkSize(rule, board), what);
}

export function show(board: Board): string {
  return makeBoard(checked(board, "classic"));
}

/** The letters that can be played. */
export function moves(board: Board, rule: Rule = "knight"): string[] {
  return legalMoves(rule, checked(board, rule)).map(({ letter }) => letter);
}

/** The board after one letter, or several. */
export function play(board: Board, letters: string, rule: Rule = "knight"): number[] {
  return [...unwrapped(playAll(rule, checked(board, rule), letters), letters)[letters.length]];
}

/** A shortest solution. The first call for each rule builds its tables, which takes a moment. */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Answer> {
  const allowed = { rule: RULES, goal: "any", algorithm: ALGORITHMS, heuristic: HEURISTICS, weight: "any" } as const;
  checkOptions(options, { ...allowed, ...BUDGET_OPTIONS });
  const { rule = "knight", goal: wanted, weight = 1, maxNodes } = options;
  if (!(weight >= 0 && weight <= MAX_WEIGHT)) refuse("weight", `from 0 to ${MAX_WEIGHT}`, weight);
  const size = sizeOf(checked(board, rule));
  const named = typeof wanted === "string" && Object.hasOwn(USUAL_GOALS, wanted) && USUAL_GOALS[wanted](size);
  const goal = checked(named || ((wanted as Board | undefined) ?? defaultGoal(rule, size)), rule, "The goal");
  if (goal.length !== board.length) refuse("The goal", `${board.length} tiles, as the board is`, goal);
  const textbook = unwrapped(textbookOf(options), "The options");
  if (!isSolvable(board, goal)) return { solvable: false };

  const [puzzle, start] = [{ rule, goal }, Date.now()];
  const job = textbook
    ? solveWith(puzzle, board, textbook.strategy, textbook.heuristic, { nodes: maxNodes, stored: MAX_STORED })
    : solveFastest(puzzle, board, { nodes: maxNodes });
  let nodes = 0;
  const counted = reporting(job, (progress) => {
    if ("nodes" in progress) nodes = progress.nodes;
  });
  const result = (await runAside(counted, options)) ?? { outcome: "asked", nodes };
  // A solvable board is never exhausted, and no clock is set.
  return answerOf(result, rule, textbook, Date.now() - start) as Answer;
}
