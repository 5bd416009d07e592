import { expect, test } from "vitest";
import { range } from "../../../src/common/range";
import { RULES } from "../../../src/games/connect4/rules";
import { FourSolver } from "../../../src/games/connect4/solver/solver";
import { reviewGame, searchVerdicts } from "../../../src/games/twoPlayer/solving";
import { finish } from "../../../src/search/job";
import { randomPosition } from "./positions";

const solver = new FourSolver();

/** The definition, with no pruning: 22 less the winner's stones, for the player to move. */
function plainScore(position, known = new Map()) {
  const [key, moves] = [RULES.keyOf(position), RULES.moves(position)];
  if (moves.length === 0) return RULES.score(position) === 0 ? 0 : Math.ceil(position.length / 2) - 22;
  if (!known.has(key)) known.set(key, Math.max(...moves.map((move) => 0 - plainScore(position + move, known))));
  return known.get(key);
}

test("it agrees with a plain minimax on late positions", () => {
  const positions = range(300).map((seed) => randomPosition(29 + (seed % 12), seed));
  const scores = positions.map((position) => plainScore(position));
  expect(new Set(scores.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
  expect(positions.map((position) => finish(solver.solve(position)).score)).toEqual(scores);
  expect(positions.map((position) => finish(solver.outcome(position)))).toEqual(scores.map(Math.sign));
});

test("searches that take turns on a small table give what each gives alone", () => {
  const positions = ["44444433", "4443335526", "4365444442"];
  const crowded = new FourSolver(14);
  const jobs = positions.map((position) => crowded.outcome(position));
  const outcomes = [];
  let slices = 0;
  while (Object.keys(outcomes).length < jobs.length) {
    jobs.forEach((job, at) => {
      const slice = at in outcomes ? undefined : job.next();
      if (slice?.done) outcomes[at] = slice.value;
      slices++;
    });
  }
  expect(slices).toBeGreaterThan(3 * jobs.length);
  expect(outcomes).toEqual(positions.map((position) => finish(solver.outcome(position))));
});

test("an open three wins at once, and an open two in three moves of both sides", () => {
  const verdicts = finish(searchVerdicts(RULES, solver, "445566"));
  expect(verdicts.filter(({ moves }) => moves === 1).map(({ move }) => move)).toEqual([3, 7]);
  expect(finish(solver.solve("4455"))).toEqual({ score: 18, moves: 3 });
});

test("a review finds the move that threw a win away", () => {
  // X has 1, 2 and 3 on the bottom row, but plays 7, and O completes its column.
  const game = "15253575";
  const positions = range(game.length + 1).map((made) => game.slice(0, made));
  expect(finish(reviewGame(solver, positions))).toEqual({ mistake: { index: 6, threwAway: "win", got: "loss" } });
});
