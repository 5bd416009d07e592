// A thread that takes the next position that no other has, until none is left.
import { parentPort, workerData } from "node:worker_threads";
import { gameNamed } from "../../games/table";
import type { Position, TwoPlayerGame } from "../../games/twoPlayer/game";
import { solverOf } from "../../games/twoPlayer/solving";
import { finish } from "../../search/job";

export interface Work {
  readonly game: string;
  readonly positions: readonly Position[];
  /** One number, which all threads share: how many positions have been taken. */
  readonly taken: Int32Array;
  readonly onlyOutcome: boolean;
  readonly scoresAll: boolean;
}

export interface Scores {
  readonly score: number;
  /** For each of the first position's moves. Null where it cannot be made. */
  readonly all?: readonly (number | null)[];
}

const { game: name, positions, taken, onlyOutcome, scoresAll } = workerData as Work;
const game = gameNamed(name).twoPlayer as TwoPlayerGame;
const { rules } = game;
const solver = await solverOf(game);

function scoreOf(position: Position): number {
  return onlyOutcome ? finish(solver.outcome(position)) : finish(solver.solve(position)).score;
}

function scoreMoves(position: Position): Scores {
  const legal = rules.moves(position);
  const all = rules
    .moves(rules.start)
    .map((move) => (legal.includes(move) ? 0 - scoreOf(rules.play(position, move)) : null));
  return { score: Math.max(...all.filter((score) => score !== null)), all };
}

for (let index = Atomics.add(taken, 0, 1); index < positions.length; index = Atomics.add(taken, 0, 1)) {
  const position = positions[index];
  parentPort?.postMessage([index, scoresAll ? scoreMoves(position) : { score: scoreOf(position) }]);
}
