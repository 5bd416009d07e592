import { makeCsv } from "../common/csv";
import { counted, listed } from "../common/words";
import type { Played } from "../games/descriptor";
import { type Figures, leadOf } from "../games/score";
import { isTooClose } from "./closeness";
import { fileOf } from "./entrants";
import { swissRounds } from "./fixtures";
import { LEAGUE_LIMITS, type League } from "./league";

export interface Duel {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing {
  readonly entrant: number;
  readonly name: string;
  readonly file: string | null;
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
  const { game, terms, entrants } = league;
  const results = finished.toSorted((a, b) => a.fixture.index - b.fixture.index);
  const against = entrants.map(() => entrants.map((): Duel => ({ wins: 0, draws: 0, losses: 0 })));
  const scores = game.score(terms, entrants.length, results, (first, second, lead) => {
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

  const totals = scores.map(({ criteria }) => criteria.map(({ total }) => total));
  const order = [...entrants.keys()].sort((a, b) => leadOf(totals[b], totals[a]));
  return order.map((entrant, row) => ({
    entrant,
    name: entrants[entrant].name,
    file: fileOf(entrants[entrant]) ?? null,
    place: order.findIndex((other) => leadOf(totals[other], totals[entrant]) === 0) + 1,
    figures: scores[entrant].figures,
    isTooClose: row + 1 < order.length && isTooClose(scores[entrant].criteria, scores[order[row + 1]].criteria),
    fault: records[entrant].fault,
    isWithdrawn: records[entrant].strikes >= LEAGUE_LIMITS.strikes,
    budgetUsed: records[entrant].budgetUsed,
    against: against[entrant],
  }));
}

/** A row as `--json` and the CSV have it. */
export function recordOf({ name, figures, fault, file }: Standing): Record<string, string | number | null> {
  return { name, ...figures, fault, file };
}

/** `more` are further columns, the same in every row. */
export function standingsCsv(standings: readonly Standing[], more: Record<string, string> = {}): string {
  const records = standings.map((standing) => ({ ...recordOf(standing), ...more }));
  return makeCsv([
    Object.keys(records[0]),
    ...records.map((record) => Object.values(record).map((value) => value ?? "")),
  ]);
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
    if (names.length > 2) sentences.push(`Among ${list.format(names)}, neighbours are too close to call.`);
    names = [];
  }
  return sentences;
}

/** In Swiss rounds not everybody need have played as much. */
function unevenMeetings(standings: readonly Standing[]): string[] {
  const met = standings.map(
    ({ against }) => against.filter(({ wins, draws, losses }) => wins + draws + losses > 0).length,
  );
  const most = Math.max(...met);
  const fewer = standings.filter((_, row) => met[row] < most).map(({ name }) => name);
  if (fewer.length === 0) return [];
  return [`${listed(fewer)} met fewer than ${counted(most, "opponent")}. The ratings allow for that.`];
}

/** All that a reader of the table should be told beside it. */
export function remarksOn(league: League, results: readonly Played[], standings: readonly Standing[]): string[] {
  const { game, terms, entrants } = league;
  const withdrawals = standings
    .filter(({ isWithdrawn }) => isWithdrawn)
    .map(({ name }) => `${name} kept having to be stopped, and forfeited the rest of its games.`);
  return [
    ...withdrawals,
    ...(swissRounds(league) ? unevenMeetings(standings) : []),
    ...(game.remarks?.(terms, entrants, results) ?? []),
    ...closeCalls(standings),
  ];
}
