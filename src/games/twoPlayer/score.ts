import { range } from "../../common/range";
import type { Played } from "../descriptor";
import { criterionOf, type OnMeeting, type Score } from "../score";
import type { Match } from "./match";

/** A win is a point and a draw a half. If both forfeit, both lose. */
export function scoreMatches(count: number, results: readonly Played<Match>[], onMeeting: OnMeeting): Score[] {
  const tallies = range(count).map(() => ({ wins: 0, draws: 0, losses: 0, samples: [] as number[] }));
  for (const { fixture, rounds } of results) {
    const [first, second] = fixture.entrants;
    rounds.forEach(({ winner, forfeits }, round) => {
      const isDraw = winner === undefined && !forfeits;
      if (isDraw || winner !== undefined) onMeeting(first, second, isDraw ? 0 : winner === 0 ? 1 : -1);
      fixture.entrants.forEach((entrant, seat) => {
        const tally = tallies[entrant];
        tally[isDraw ? "draws" : winner === seat ? "wins" : "losses"]++;
        // Two rounds make a sample, so that each has started once and the first move's edge is not taken for luck.
        const sample = Math.floor(round / 2);
        tally.samples[sample] = (tally.samples[sample] ?? 0) + (isDraw ? 0.5 : Number(winner === seat));
      });
    });
  }
  return tallies.map(({ wins, draws, losses, samples }) => ({
    figures: { points: wins + draws / 2, wins, draws, losses },
    criteria: [criterionOf(samples)],
  }));
}
