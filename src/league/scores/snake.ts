import { range } from "../../common/range";
import { RULEBOOK } from "../../games/snake/world";
import type { SnakeTerms } from "../league";
import type { Life, Played } from "../results";
import { compareAll, leadOf, meritOf, type OnMeeting, type Score, type Showing, sum } from "./score";

/** A battle goes to the longest survivor, or the longest of all if none is left. Solo, to the longest, then the first to fill. */
function marksOf({ end, length, turns }: Life, isAlone: boolean): number[] {
  return isAlone ? [length, end === "filled" ? -turns.length : 0] : [Number(end === "alive"), length];
}

export function scoreSnakes(
  { field }: SnakeTerms,
  count: number,
  results: readonly Played<"snake">[],
  onMeeting: OnMeeting,
): Score[] {
  const { isAlone } = RULEBOOK[field.rules];
  const lives = range(count).map((): Life[] => []);
  const wins = range(count).map((): number[] => []);
  const games = new Map<number, (Showing & { round: number })[]>();
  for (const { fixture, lives: played } of results) {
    const { round, index } = fixture;
    const showings = games.get(isAlone ? round : index) ?? [];
    games.set(isAlone ? round : index, showings);
    fixture.entrants.forEach((entrant, seat) => {
      lives[entrant][round] = played[seat];
      showings.push({ entrant, round, marks: marksOf(played[seat], isAlone) });
    });
  }

  for (const showings of games.values()) {
    compareAll(showings, onMeeting);
    if (isAlone && showings.length < count) continue;
    const best = showings.reduce((most, each) => (leadOf(each.marks, most.marks) > 0 ? each : most));
    const winners = showings.filter(
      ({ entrant, round, marks }) => leadOf(marks, best.marks) === 0 && lives[entrant][round].end !== "forfeit",
    );
    for (const each of showings) wins[each.entrant][each.round] = winners.includes(each) ? 1 / winners.length : 0;
  }

  return lives.map((byRound, entrant) => {
    const played = byRound.filter(Boolean);
    const filled = played.filter(({ end }) => end === "filled");
    const meanLength = mean(played.map(({ length }) => length)) ?? 0;
    return {
      figures: {
        wins: rounded(sum(wins[entrant])),
        deaths: played.filter(({ end }) => end === "dead" || end === "forfeit").length,
        meanLength,
        filled: filled.length,
        meanTicks: mean(filled.map(({ turns }) => turns.length)),
      },
      merits: [meritOf(wins[entrant]), { total: meanLength, samples: byRound.map(({ length }) => length) }],
    };
  });
}

function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : rounded(sum(values) / values.length);
}

/** Three shares of a third are one win, not 0.9999999999999999. */
function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}
