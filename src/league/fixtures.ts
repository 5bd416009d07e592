import { MAX_SEED, seeded, shuffled } from "../common/random";
import { range } from "../common/range";
import type { Fixture } from "../games/descriptor";
import type { League } from "./league";

export function fixturesOf({ game, terms, entrants }: League): Fixture[] {
  const everyone = range(entrants.length);
  const seedOf = (...parts: number[]): number => seeded(terms.seed, ...parts).below(MAX_SEED + 1);
  if (game.twoPlayer) {
    // By the gap between them, so that everyone has played early on.
    const pairs = everyone.slice(1).flatMap((gap) => everyone.slice(gap).map((second) => [second - gap, second]));
    return pairs.map((pair, index) => ({ index, entrants: pair, round: 0, seed: seedOf(...pair) }));
  }
  const size = game.seats(terms);
  return range(terms.games)
    .flatMap((round) =>
      heats(everyone, size, seedOf(round)).map((heat) => ({ entrants: heat, round, seed: seedOf(round) })),
    )
    .map((fixture, index) => ({ index, ...fixture }));
}

/** As few heats as will do, drawn by lot, of sizes that differ by at most one. Nobody gets a battle to themselves. */
function heats(everyone: readonly number[], size: number, seed: number): number[][] {
  if (size === 1) return everyone.map((entrant) => [entrant]);
  const count = Math.max(1, Math.min(Math.ceil(everyone.length / size), Math.floor(everyone.length / 2)));
  const drawn = shuffled(everyone, seeded(seed, 0, 0, 0));
  return range(count).map((heat) => drawn.filter((_, at) => at % count === heat).sort((a, b) => a - b));
}
