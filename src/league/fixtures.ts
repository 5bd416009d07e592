import { MAX_SEED, seeded, shuffled } from "../common/random";
import { range } from "../common/range";
import type { Fixture, Played } from "../games/descriptor";
import type { League } from "./league";
import { swissPairs } from "./swiss";

/** The number of Swiss rounds, unless everyone meets everyone. */
export function swissRounds({ terms: { opponents = Infinity }, entrants }: League): number | undefined {
  return opponents < entrants.length - 1 ? opponents : undefined;
}

function seedIn({ terms }: League, ...parts: number[]): number {
  return seeded(terms.seed, ...parts).below(MAX_SEED + 1);
}

/** The fixtures of a Swiss round, from the results of all earlier ones. */
export function swissFixtures(league: League, round: number, results: readonly Played[]): Fixture[] {
  return swissPairs(league, round, results).map((pair, at) => ({
    index: results.length + at,
    entrants: pair,
    round: 0,
    seed: seedIn(league, ...pair),
  }));
}

/** All that are known before any result. */
export function fixturesOf(league: League): Fixture[] {
  const { game, terms, entrants } = league;
  const everyone = range(entrants.length);
  const seedOf = (...parts: number[]): number => seedIn(league, ...parts);
  if (swissRounds(league)) return swissFixtures(league, 0, []);
  if (game.hasMatches) {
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
