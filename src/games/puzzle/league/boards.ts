// The boards on which heuristics are ranked, and what became of each.
import { seeded } from "../../../common/random";
import type { Fixture, Terms } from "../../descriptor";
import type { Board } from "../board";
import { defaultGoal, type Puzzle, type Rule } from "../rules";
import { scrambled } from "../shuffle";

export interface PuzzleTerms extends Terms {
  readonly rule: Rule;
}

export interface Attempt {
  /** The letters of the solution that A* found, if it did. */
  readonly moves?: string;
  /** The length of a shortest one. */
  readonly fewest: number;
  /** The whole allowance, if it found none. */
  readonly nodes: number;
  /** Whether it rated a board on a shortest solution above its true distance. */
  readonly overestimates: boolean;
}

export interface PuzzlePlay {
  readonly attempt: Attempt;
}

/** How many moves a board is shuffled by. Deep enough to tell heuristics apart, and shallow enough for `misplaced`. */
const SHUFFLES = [8, 11, 14, 17, 20];

export function puzzleOf({ rule }: PuzzleTerms, { round, seed }: Fixture): { puzzle: Puzzle; board: Board } {
  const puzzle = { rule, goal: defaultGoal(rule, 4) };
  return { puzzle, board: scrambled(puzzle, SHUFFLES[round % SHUFFLES.length], seeded(seed)) };
}
