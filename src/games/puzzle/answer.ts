// What `plyground solve` and the library are asked, and answer.
import { fail, ok, type Result } from "../../common/result";
import { type Algorithm, findsShortest, isInformed, type Strategy } from "../../search/strategy";
import { lettersOf } from "./problem";
import type { Rule } from "./rules";
import { type HeuristicName, isAdmissible } from "./setup";

/** A search in place of the tuned solver. */
export interface Textbook {
  readonly strategy: Strategy;
  readonly heuristic: HeuristicName;
}

/** A line of `--json`, as it is printed. */
export type Answer =
  | { solvable: false }
  | { solvable: true; moves: string; length: number; optimal: boolean; nodes: number; ms: number }
  | { solvable: true; moves: null; length: null; optimal: false; nodes: number; ms: number; stopped: string };

export function textbookOf(options: {
  algorithm?: Algorithm;
  heuristic?: HeuristicName;
  weight?: number;
}): Result<Textbook | undefined> {
  const { algorithm, heuristic, weight } = options;
  if (algorithm === undefined && heuristic === undefined && weight === undefined) return ok(undefined);
  const strategy = { algorithm: algorithm ?? "astar", weight };
  if (weight !== undefined && strategy.algorithm !== "astar") return fail("--weight goes only with --algorithm astar.");
  if (heuristic && !isInformed(strategy.algorithm)) return fail(`--algorithm ${algorithm} uses no --heuristic.`);
  return ok({ strategy, heuristic: heuristic ?? "patterns" });
}

export function answerOf(
  { outcome, moves, nodes }: { outcome: string; moves?: readonly number[]; nodes: number },
  rule: Rule,
  textbook: Textbook | undefined,
  ms: number,
): Answer {
  if (!moves) return { solvable: true, moves: null, length: null, optimal: false, nodes, ms, stopped: outcome };
  const optimal = !textbook || findsShortest(textbook.strategy, isAdmissible(textbook.heuristic, rule));
  return { solvable: true, moves: lettersOf(moves), length: moves.length, optimal, nodes, ms };
}
