import { range } from "../../../common/range";
import { counted, figure, listed } from "../../../common/words";
import type { Entrant, Played } from "../../descriptor";
import { compareAll, criterionOf, leadOf, type OnMeeting, type Performance, type Score, sum } from "../../score";
import { MAX_TICKS } from "../recording";
import { CAUSES_OF_DEATH, describeDeath } from "../tick";
import { RULEBOOK } from "../world";
import type { Life, SnakePlay, SnakeTerms } from "./terms";

/** A battle goes to the longest survivor, or the longest of all if none is left. Solo, to the longest, then the first to fill. */
function marksOf({ end, length, turns }: Life, isAlone: boolean): number[] {
  return isAlone ? [length, end === "filled" ? -turns.length : 0] : [Number(end === "alive"), length];
}

export function scoreSnakes(
  { field }: SnakeTerms,
  count: number,
  results: readonly Played<SnakePlay>[],
  onMeeting: OnMeeting,
): Score[] {
  const { isAlone } = RULEBOOK[field.rules];
  const lives = range(count).map((): Life[] => []);
  const wins = range(count).map((): number[] => []);
  const games = new Map<number, (Performance & { round: number })[]>();
  for (const { fixture, lives: played } of results) {
    const { round, index } = fixture;
    const performances = games.get(isAlone ? round : index) ?? [];
    games.set(isAlone ? round : index, performances);
    fixture.entrants.forEach((entrant, seat) => {
      lives[entrant][round] = played[seat];
      performances.push({ entrant, round, marks: marksOf(played[seat], isAlone) });
    });
  }

  for (const performances of games.values()) {
    compareAll(performances, onMeeting);
    if (isAlone && performances.length < count) continue;
    const best = performances.reduce((most, each) => (leadOf(each.marks, most.marks) > 0 ? each : most));
    const winners = performances.filter(
      ({ entrant, round, marks }) => leadOf(marks, best.marks) === 0 && lives[entrant][round].end !== "forfeit",
    );
    for (const each of performances) wins[each.entrant][each.round] = winners.includes(each) ? 1 / winners.length : 0;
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
      criteria: [criterionOf(wins[entrant]), { total: meanLength, samples: byRound.map(({ length }) => length) }],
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

/** A sentence for each entrant that died, which says how. */
export function remarkOnDeaths(entrants: readonly Entrant[], results: readonly Played<SnakePlay>[]): string[] {
  const counts = entrants.map(() => CAUSES_OF_DEATH.map(() => 0));
  for (const { lives, fixture } of results) {
    for (const [seat, { cause }] of lives.entries())
      if (cause) counts[fixture.entrants[seat]][CAUSES_OF_DEATH.indexOf(cause)]++;
  }
  return entrants.flatMap(({ name }, at) => {
    const ways = CAUSES_OF_DEATH.flatMap((cause, kind) =>
      counts[at][kind] > 0 ? [`${describeDeath({ cause })} in ${counted(counts[at][kind], "game")}`] : [],
    );
    return ways.length > 0 ? [`${name} ${listed(ways)}.`] : [];
  });
}

/** A sentence for each entrant whose solo games ran out of ticks, so that its length is no verdict on it. */
export function remarkOnUnfilled(
  { field, ticks }: SnakeTerms,
  entrants: readonly Entrant[],
  results: readonly Played<SnakePlay>[],
): string[] {
  if (!RULEBOOK[field.rules].isAlone) return [];
  const counts = entrants.map(() => 0);
  for (const { lives, fixture } of results) if (lives[0].end === "alive") counts[fixture.entrants[0]]++;
  const limit = `tick ${figure(ticks)}${ticks === MAX_TICKS ? ", the last that a replay holds" : ""}`;
  return entrants.flatMap(({ name }, at) =>
    counts[at] > 0
      ? [`${name} had not filled the field in ${counted(counts[at], "game")} that stopped at ${limit}.`]
      : [],
  );
}
