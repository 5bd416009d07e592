// Swiss rounds: each entrant meets one whom it has not met, and who has done about as well so far.
import { seeded, shuffled } from "../common/random";
import { range } from "../common/range";
import type { Played } from "../games/descriptor";
import type { League } from "./league";

/** Past this, whoever is left without a new opponent sits the round out. It takes nearly as many rounds as entrants. */
const MOST_TRIES = 20_000;

export function swissPairs({ game, terms, entrants }: League, round: number, results: readonly Played[]): number[][] {
  const met = entrants.map(() => new Set<number>());
  for (const { fixture } of results)
    for (const seat of [0, 1]) met[fixture.entrants[seat]].add(fixture.entrants[1 - seat]);
  const scores = game.score(terms, entrants.length, results, () => {});
  const order = shuffled(range(entrants.length), seeded(terms.seed, round, 0, 0, 0));
  order.sort((a, b) => scores[b].criteria[0].total - scores[a].criteria[0].total);
  if (order.length % 2 === 1) {
    // The lowest of those who have played most sits out.
    const most = Math.max(...met.map(({ size }) => size));
    order.splice(
      order.findLastIndex((entrant) => met[entrant].size === most),
      1,
    );
  }

  let tries = 0;
  function pair([first, ...rest]: readonly number[], mayLeaveOut: boolean): number[][] | undefined {
    if (first === undefined) return [];
    for (const second of rest.filter((other) => !met[first].has(other))) {
      if (!mayLeaveOut && ++tries > MOST_TRIES) return undefined;
      const others = pair(
        rest.filter((other) => other !== second),
        mayLeaveOut,
      );
      if (others) return [[Math.min(first, second), Math.max(first, second)], ...others];
    }
    return mayLeaveOut ? pair(rest, true) : undefined;
  }
  return pair(order, false) ?? pair(order, true) ?? [];
}
