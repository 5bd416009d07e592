// Swiss rounds: each entrant meets one whom it has not met, and who has done about as well so far.
import { seeded, shuffled } from "../common/random";
import { range } from "../common/range";
import type { Played } from "../games/descriptor";
import type { League } from "./league";

type Pairs = number[][];

/** For one search. It takes nearly as many rounds as entrants to get so far. */
const MOST_TRIES = 20_000;
/** Dead ends come in the last rounds, and a longer look would overflow the stack in a large class. */
const MOST_ROUNDS_AHEAD = 4;

export function swissPairs({ game, terms, entrants }: League, round: number, results: readonly Played[]): Pairs {
  const met = entrants.map(() => new Set<number>());
  for (const { fixture } of results)
    for (const seat of [0, 1]) met[fixture.entrants[seat]].add(fixture.entrants[1 - seat]);
  const scores = game.score(terms, entrants.length, results, () => {});
  const order = shuffled(range(entrants.length), seeded(terms.seed, round, 0, 0, 0));
  order.sort((a, b) => scores[b].criteria[0].total - scores[a].criteria[0].total);
  const roundsLeft = (terms.opponents ?? 1) - round;
  const pairs =
    firstOfRounds(order, met, roundsLeft) ?? firstOfRounds(order, met, 1) ?? asManyAsFit(playing(order, met), met);
  return pairs.map((pair) => pair.toSorted((a, b) => a - b));
}

/** Of an odd number, the lowest of those who have played most sits out. */
function playing(order: readonly number[], met: readonly Set<number>[]): readonly number[] {
  if (order.length % 2 === 0) return order;
  const most = Math.max(...met.map(({ size }) => size));
  const idle = order.findLast((entrant) => met[entrant].size === most);
  return order.filter((entrant) => entrant !== idle);
}

/** The nearest pairs that leave a new opponent for everybody in each of the rounds that follow. */
function firstOfRounds(order: readonly number[], before: readonly Set<number>[], rounds: number): Pairs | undefined {
  const met = before.map((opponents) => new Set(opponents));
  let tries = 0;
  function pair([first, ...rest]: readonly number[], roundsLeft: number): Pairs | undefined {
    if (first === undefined) return roundsLeft <= 1 || pair(playing(order, met), roundsLeft - 1) ? [] : undefined;
    for (const second of rest.filter((other) => !met[first].has(other))) {
      if (++tries > MOST_TRIES) return undefined;
      met[first].add(second);
      met[second].add(first);
      const others = pair(
        rest.filter((other) => other !== second),
        roundsLeft,
      );
      if (others) return [[first, second], ...others];
      met[first].delete(second);
      met[second].delete(first);
    }
    return undefined;
  }
  return pair(playing(order, met), Math.min(rounds, MOST_ROUNDS_AHEAD));
}

/** Whoever is left without a new opponent sits the round out. */
function asManyAsFit([first, ...rest]: readonly number[], met: readonly Set<number>[]): Pairs {
  if (first === undefined) return [];
  const second = rest.find((other) => !met[first].has(other));
  const others = asManyAsFit(
    rest.filter((other) => other !== second),
    met,
  );
  return second === undefined ? others : [[first, second], ...others];
}
