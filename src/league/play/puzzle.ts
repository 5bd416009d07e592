import { castHeuristic } from "../../games/puzzle/cast";
import { createHeuristic } from "../../games/puzzle/heuristics";
import { lettersOf, pack } from "../../games/puzzle/problem";
import { playAll } from "../../games/puzzle/rules";
import type { HeuristicName } from "../../games/puzzle/setup";
import { solveFastest, solveWith } from "../../games/puzzle/solve";
import { finish } from "../../search/job";
import type { Fixture } from "../fixtures";
import { LEAGUE_LIMITS, type PuzzleTerms } from "../league";
import { puzzleOf } from "../replays";
import type { Attempt } from "../results";
import type { Seat } from "./seat";

export function playBoard(terms: PuzzleTerms, fixture: Fixture, seat: Seat): Attempt {
  const { puzzle, board } = puzzleOf(terms, fixture);
  const { moves: shortest = [] } = finish(solveFastest(puzzle, board));
  const path = playAll(puzzle.rule, board, lettersOf(shortest));
  const fromGoal = path.ok ? path.value.toReversed() : [];
  const unsolved = { fewest: shortest.length, nodes: LEAGUE_LIMITS.nodes, overestimates: false };

  const attempt = seat.attempt((): Attempt => {
    const guide = castHeuristic(seat.choice<HeuristicName>(), seat.bots, puzzle);
    const heuristic = typeof guide === "string" ? finish(createHeuristic(guide, puzzle, board)) : guide;
    const budget = { nodes: LEAGUE_LIMITS.nodes };
    const { moves, nodes } = finish(solveWith(puzzle, board, { algorithm: "astar" }, heuristic, budget));
    const overestimates = fromGoal.some(
      (each, exact) => heuristic.moves(heuristic.estimate(pack(each))) > exact + 1e-9,
    );
    return { ...unsolved, overestimates, ...(moves && { moves: lettersOf(moves), nodes }) };
  });
  return attempt ?? unsolved;
}
