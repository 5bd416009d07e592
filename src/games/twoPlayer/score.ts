import { range } from "../../common/range";
import type { Played } from "../descriptor";
import { criterionOf, type OnMeeting, type Score } from "../score";
import { type Match, starterOf } from "./match";
import { fitRatings } from "./ratings";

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

/** The entrant who made a move of a round, counted from 0. */
function makerOf({ fixture }: Played, round: number, move: number): number {
  return fixture.entrants[(starterOf(round) + move) % 2];
}

/** As `scoreMatches`, but places go by a rating, which allows for whom each has met. */
export function rateMatches(
  count: number,
  results: readonly Played<Match>[],
  onMeeting: OnMeeting,
  isJudged: boolean,
): Score[] {
  const points = range(count).map(() => range(count).fill(0));
  const scores = scoreMatches(count, results, (first, second, lead) => {
    points[first][second] += (1 + lead) / 2;
    points[second][first] += (1 - lead) / 2;
    onMeeting(first, second, lead);
  });
  const judged = range(count).map(() => ({ tests: 0, slips: 0 }));
  for (const played of results) {
    played.rounds.forEach(({ tests = [], slips = [] }, round) => {
      for (const index of tests) judged[makerOf(played, round, index)].tests++;
      for (const { index } of slips) judged[makerOf(played, round, index)].slips++;
    });
  }
  return fitRatings(points).map(({ rating, margin, leadMargins }, entrant) => {
    const { tests, slips } = judged[entrant];
    const accuracy = tests === 0 ? null : Math.round(1000 * (1 - slips / tests)) / 1000;
    return {
      figures: { rating, margin, ...scores[entrant].figures, ...(isJudged && { accuracy }) },
      criteria: [{ total: rating, samples: [], fit: { entrant, leadMargins } }],
    };
  });
}

/** The costliest slip, and among equals the latest in its game, where it is easiest to see. */
export function worstMove(
  entrant: number,
  results: readonly Played<Match>[],
): { fixture: number; round: number; move: number } | undefined {
  const slips = results.flatMap((played) =>
    played.rounds.flatMap(({ slips: all = [] }, round) =>
      all
        .filter(({ index }) => makerOf(played, round, index) === entrant)
        .map(({ index, cost }) => ({ fixture: played.fixture.index, round, move: index, cost })),
    ),
  );
  return slips.sort((a, b) => b.cost - a.cost || b.move - a.move)[0];
}
