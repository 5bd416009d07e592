import { seeded } from "../../common/random";
import { type Job, reporting } from "../../search/job";
import type { Heuristic } from "../../search/problem";
import { type Board, swapped } from "./board";
import { lettersOf, pack } from "./problem";
import { legalMoves, type Puzzle, playAll } from "./rules";
import { solvableBoard } from "./shuffle";
import { solveFastest } from "./solve";

const NEAREST_BOARDS = 3000;
const RANDOM_BOARDS = 20;

export interface Overestimate {
  readonly board: Board;
  readonly estimate: number;
  readonly exact: number;
}

/** Looks for a board that a heuristic rates above its true distance. Finding none proves nothing. */
export function* findOverestimate(
  puzzle: Puzzle,
  heuristic: Heuristic,
): Job<void, { checked: number; overestimate?: Overestimate }> {
  let checked = 0;
  for (const known of knownDistances(puzzle)) {
    yield;
    if (!known) continue;
    checked++;
    const estimate = heuristic.moves(heuristic.estimate(pack(known.board)));
    if (estimate > known.exact + 1e-9) return { checked, overestimate: { ...known, estimate } };
  }
  return { checked };
}

/** The boards nearest the goal, then all along some shortest solutions. An empty item is a pause. */
function* knownDistances(puzzle: Puzzle): Generator<{ board: Board; exact: number } | undefined, void, void> {
  const nearest = new Map([[String(puzzle.goal), { board: puzzle.goal, exact: 0 }]]);
  for (const { board, exact } of nearest.values()) {
    yield { board, exact };
    for (const { to } of legalMoves(puzzle.rule, board)) {
      const next = swapped(board, board.indexOf(0), to);
      if (nearest.size < NEAREST_BOARDS && !nearest.has(String(next)))
        nearest.set(String(next), { board: next, exact: exact + 1 });
    }
  }
  const random = seeded(1);
  for (let count = 0; count < RANDOM_BOARDS; count++) {
    const start = solvableBoard(puzzle.goal, random);
    const { moves = [] } = yield* reporting(solveFastest(puzzle, start), () => undefined);
    const path = playAll(puzzle.rule, start, lettersOf(moves));
    if (path.ok) for (const [exact, board] of path.value.reverse().entries()) yield { board, exact };
  }
}
