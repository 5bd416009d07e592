import { finish } from "../../../search/job";
import type { Fixture, Participant } from "../../descriptor";
import { castHeuristic, type HeuristicChoice } from "../cast";
import { createHeuristic } from "../heuristics";
import { lettersOf, pack } from "../problem";
import { playAll } from "../rules";
import { solveFastest, solveWith } from "../solve";
import { type Attempt, type PuzzleTerms, puzzleOf } from "./boards";

/** For A* on one board. */
const MOST_NODES = 50_000;

export function playBoard(terms: PuzzleTerms, fixture: Fixture, seat: Participant): Attempt {
  const { puzzle, board } = puzzleOf(terms, fixture);
  const { moves: shortest = [] } = finish(solveFastest(puzzle, board));
  const path = playAll(puzzle.rule, board, lettersOf(shortest));
  const fromGoal = path.ok ? path.value.toReversed() : [];
  const unsolved = { fewest: shortest.length, nodes: MOST_NODES, overestimates: false };

  const attempt = seat.attempt((): Attempt => {
    const guide = castHeuristic(seat.choice as HeuristicChoice, seat.bots, puzzle);
    const heuristic = typeof guide === "string" ? finish(createHeuristic(guide, puzzle, board)) : guide;
    const budget = { nodes: MOST_NODES };
    const { moves, nodes } = finish(solveWith(puzzle, board, { algorithm: "astar" }, heuristic, budget));
    const overestimates = fromGoal.some(
      (each, exact) => heuristic.moves(heuristic.estimate(pack(each))) > exact + 1e-9,
    );
    return { ...unsolved, overestimates, ...(moves && { moves: lettersOf(moves), nodes }) };
  });
  return attempt ?? unsolved;
}
