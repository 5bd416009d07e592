// The searches that tell what perfect play makes of a position, of each move in it, and of a game that was played.
import { type Job, reporting, within } from "../../search/job";
import { minimax, NODES_PER_SLICE } from "../../search/minimax";
import type { Position, Rules, Solution, Solver, TwoPlayerGame } from "./game";
import { promisingFirst } from "./moves";
import { type Review, resultOf, type Verdict } from "./verdicts";

/** For each position of a review: a few seconds. */
const REVIEW_NODES = 20_000_000;

const solvers = new WeakMap<Rules, Promise<Solver>>();

/** The game's own solver, or else alpha-beta. There is one a thread, so that its table serves every question. */
export function solverOf({ rules, loadSolver }: Pick<TwoPlayerGame, "rules" | "loadSolver">): Promise<Solver> {
  const solver = solvers.get(rules) ?? loadSolver?.() ?? Promise.resolve(plainSolver(rules));
  solvers.set(rules, solver);
  return solver;
}

function plainSolver(rules: Rules): Solver {
  function* solve(position: Position): Job<number, Solution> {
    const { value = 0, line = [] } = yield* reporting(
      minimax(promisingFirst(rules), position, { prunes: true }),
      () => NODES_PER_SLICE,
    );
    return { score: rules.isMaximising(position) ? value : 0 - value, moves: line.length };
  }
  return {
    solve,
    *outcome(position) {
      return Math.sign((yield* solve(position)).score);
    },
  };
}

/** The moves take turns, so that a hard one holds up no other. Its progress is the verdicts so far. */
export function* searchVerdicts(rules: Rules, solver: Solver, position: Position): Job<Verdict[], Verdict[]> {
  const verdicts = new Map<number, Verdict>();
  function* judge(move: number): Job<number, void> {
    const next = rules.play(position, move);
    const result = resultOf(-(yield* solver.outcome(next)));
    verdicts.set(move, { move, result });
    // Who wins is told for every move before how soon is asked of any.
    while (verdicts.size < moves.length) yield 0;
    verdicts.set(move, { move, result, moves: 1 + (yield* solver.solve(next)).moves });
  }
  const moves = rules.moves(position);
  const known = (): Verdict[] => moves.flatMap((move) => verdicts.get(move) ?? []);
  for (let jobs = moves.map(judge); jobs.length > 0; ) {
    jobs = jobs.filter((job) => !job.next().done);
    yield known();
  }
  return known();
}

/** Goes back from the end of a finished game, where positions are quickest to solve. */
export function* reviewGame(solver: Solver, positions: readonly Position[]): Job<number, Review> {
  let after = yield* solver.outcome(positions[positions.length - 1]);
  for (let index = positions.length - 2; index >= 0; index--) {
    const before = yield* within(solver.outcome(positions[index]), REVIEW_NODES);
    if (!before) return { settledAfter: index + 1 };
    if (before.value !== -after)
      return { mistake: { index, threwAway: resultOf(before.value), got: resultOf(-after) } };
    after = before.value;
  }
  return after === 0 ? {} : { settledAfter: 0 };
}
