import { makeCsv } from "../common/csv";
import { counted } from "../common/words";
import { MAX_TICKS } from "../games/snake/recording";
import { RULEBOOK } from "../games/snake/world";
import { LEAGUE_LIMITS, type League } from "./league";
import type { Played } from "./results";
import { isTooClose } from "./scores/closeness";
import { scoreBoards } from "./scores/puzzle";
import { type Figures, leadOf, type OnMeeting, type Score } from "./scores/score";
import { scoreSnakes } from "./scores/snake";
import { scoreMatches } from "./scores/tictactoe";

export interface Duel {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing {
  readonly entrant: number;
  readonly name: string;
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly figures: Figures;
  /** Whether luck could explain its lead over the next row. */
  readonly isTooClose: boolean;
  readonly fault: string | null;
  /** It had to be stopped so often that it forfeited the rest. */
  readonly isWithdrawn: boolean;
  readonly budgetUsed: number;
  /** Who beat whom: its games against each entrant. In snake and the puzzle, those in which both had the same start. */
  readonly against: readonly Readonly<Duel>[];
}

/** The table, best first, from any of a league's results in any order. */
export function standingsOf(league: League, finished: readonly Played[]): Standing[] {
  const { entrants } = league;
  const results = finished.toSorted((a, b) => a.fixture.index - b.fixture.index);
  const against = entrants.map(() => entrants.map((): Duel => ({ wins: 0, draws: 0, losses: 0 })));
  const scores = scoresOf(league, results, (first, second, lead) => {
    against[first][second][lead > 0 ? "wins" : lead < 0 ? "losses" : "draws"]++;
    against[second][first][lead < 0 ? "wins" : lead > 0 ? "losses" : "draws"]++;
  });

  const records = entrants.map(() => ({ fault: null as string | null, strikes: 0, budgetUsed: 0 }));
  for (const { fixture, conduct } of results) {
    conduct.forEach(({ fault = null, strikes, budgetUsed }, seat) => {
      const record = records[fixture.entrants[seat]];
      record.fault ??= fault;
      record.strikes += strikes;
      record.budgetUsed = Math.max(record.budgetUsed, budgetUsed);
    });
  }

  const totals = scores.map(({ merits }) => merits.map(({ total }) => total));
  const order = [...entrants.keys()].sort((a, b) => leadOf(totals[b], totals[a]));
  return order.map((entrant, row) => ({
    entrant,
    name: entrants[entrant].name,
    place: order.findIndex((other) => leadOf(totals[other], totals[entrant]) === 0) + 1,
    figures: scores[entrant].figures,
    isTooClose: row + 1 < order.length && isTooClose(scores[entrant].merits, scores[order[row + 1]].merits),
    fault: records[entrant].fault,
    isWithdrawn: records[entrant].strikes >= LEAGUE_LIMITS.strikes,
    budgetUsed: records[entrant].budgetUsed,
    against: against[entrant],
  }));
}

function scoresOf({ terms, entrants: { length } }: League, results: readonly Played[], onMeeting: OnMeeting): Score[] {
  switch (terms.game) {
    case "tictactoe":
      return scoreMatches(
        length,
        results.filter((result) => result.game === "tictactoe"),
        onMeeting,
      );
    case "snake":
      return scoreSnakes(
        terms,
        length,
        results.filter((result) => result.game === "snake"),
        onMeeting,
      );
    case "puzzle":
      return scoreBoards(
        length,
        results.filter((result) => result.game === "puzzle"),
        onMeeting,
      );
  }
}

/** A row as `--json` and the CSV have it. */
export function recordOf({ name, figures, fault }: Standing): Record<string, string | number | null> {
  return { name, ...figures, fault };
}

export function standingsCsv(standings: readonly Standing[]): string {
  const records = standings.map(recordOf);
  return makeCsv([
    Object.keys(records[0]),
    ...records.map((record) => Object.values(record).map((value) => value ?? "")),
  ]);
}

/** A sentence for each entrant whose solo games ran out of ticks, so that its length is no verdict on it. */
function cutShort({ terms, entrants }: League, results: readonly Played[]): string[] {
  if (terms.game !== "snake" || !RULEBOOK[terms.field.rules].isAlone) return [];
  const counts = entrants.map(() => 0);
  for (const result of results) {
    if (result.game === "snake" && result.lives[0].end === "alive") counts[result.fixture.entrants[0]]++;
  }
  const limit = `tick ${terms.ticks.toLocaleString("en")}${terms.ticks === MAX_TICKS ? ", the last that a replay holds" : ""}`;
  return entrants.flatMap(({ name }, at) =>
    counts[at] > 0
      ? [`${name} had not filled the field in ${counted(counts[at], "game")} that stopped at ${limit}.`]
      : [],
  );
}

/** A sentence for each run of neighbours whose order may be luck. */
export function closeCalls(standings: readonly Standing[]): string[] {
  const list = new Intl.ListFormat("en-GB");
  const sentences: string[] = [];
  let names: string[] = [];
  for (const { name, isTooClose } of standings) {
    names.push(name);
    if (isTooClose) continue;
    if (names.length === 2) sentences.push(`${list.format(names)} are too close to call.`);
    if (names.length > 2) sentences.push(`${list.format(names)} are each too close to the next to call.`);
    names = [];
  }
  return sentences;
}

/** All that a reader of the table should be told beside it. */
export function remarksOn(league: League, results: readonly Played[], standings: readonly Standing[]): string[] {
  const withdrawals = standings
    .filter(({ isWithdrawn }) => isWithdrawn)
    .map(({ name }) => `${name} kept having to be stopped, and forfeited the rest of its games.`);
  return [...withdrawals, ...cutShort(league, results), ...closeCalls(standings)];
}
