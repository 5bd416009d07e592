import { MAX_SEED, seeded, shuffled } from "../common/random";
import { range } from "../common/range";
import { type Field, RULEBOOK } from "../games/snake/world";
import type { League } from "./league";

/** One unit of work: a pair's whole match, a game of snake, or one heuristic on one board. */
export interface Fixture {
  /** Its place in the league's list. */
  readonly index: number;
  /** The entrant in each seat. */
  readonly entrants: readonly number[];
  /** Which game or board. Always 0 for a match, which holds all its rounds. */
  readonly round: number;
  readonly seed: number;
}

/** With less room than this, luck decides who lives. */
const CELLS_PER_SNAKE = 16;

export function fixturesOf({ terms, entrants }: League): Fixture[] {
  const everyone = range(entrants.length);
  const seedOf = (...parts: number[]): number => seeded(terms.seed, ...parts).below(MAX_SEED + 1);
  if (terms.game === "tictactoe") {
    // By the gap between them, so that everyone has played early on.
    const pairs = everyone.slice(1).flatMap((gap) => everyone.slice(gap).map((second) => [second - gap, second]));
    return pairs.map((pair, index) => ({ index, entrants: pair, round: 0, seed: seedOf(...pair) }));
  }
  const size = terms.game === "snake" ? heatSize(terms.field) : 1;
  return range(terms.games)
    .flatMap((round) =>
      heats(everyone, size, seedOf(round)).map((heat) => ({ entrants: heat, round, seed: seedOf(round) })),
    )
    .map((fixture, index) => ({ index, ...fixture }));
}

function heatSize({ rules, width, height }: Field): number {
  return Math.min(RULEBOOK[rules].mostSnakes, Math.max(2, Math.floor((width * height) / CELLS_PER_SNAKE)));
}

/** As few heats as will do, drawn by lot, of sizes that differ by at most one. Nobody gets a battle to themselves. */
function heats(everyone: readonly number[], size: number, seed: number): number[][] {
  if (size === 1) return everyone.map((entrant) => [entrant]);
  const count = Math.max(1, Math.min(Math.ceil(everyone.length / size), Math.floor(everyone.length / 2)));
  const drawn = shuffled(everyone, seeded(seed, 0, 0, 0));
  return range(count).map((heat) => drawn.filter((_, at) => at % count === heat).sort((a, b) => a - b));
}
