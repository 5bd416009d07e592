import type { Notes } from "../../games/bot";
import type { Entrant, Participant, Played, Terms } from "../../games/descriptor";
import { gameNamed } from "../../games/table";
import { fixturesOf } from "../../league/fixtures";
import { type Standing, standingsOf } from "../../league/standings";
import type { Context } from "./context";

export interface LeagueTrial {
  readonly terms: Terms;
  readonly entrants: readonly Entrant[];
  /** The one entrant that is code, and the choice that starts it. */
  readonly own: number;
  readonly choice: string;
}

export interface LeagueTrialResult extends LeagueTrial {
  readonly standings: readonly Standing[];
  /** The fixtures of the user's bot, with what it printed as it was loaded (0) and at each call (from 1). */
  readonly games: readonly { readonly played: Played; readonly notes: Notes }[];
}

/**
 * A league with one user's bot, with the fixtures, games and table of a contest. Its author is watching, so what it
 * prints is kept, and its first fault ends the run. The progress is the share of the fixtures that is played.
 */
export async function* tryInLeague(
  trial: LeagueTrial,
  { bots }: Context,
): AsyncGenerator<number, LeagueTrialResult, void> {
  const { terms, entrants, own } = trial;
  const league = { game: gameNamed(terms.game), terms, entrants };
  const fixtures = fixturesOf(league);
  const results: Played[] = [];
  const games: LeagueTrialResult["games"][number][] = [];

  for (const fixture of fixtures) {
    const notes: Record<number, string[]> = {};
    let calls = 0;
    const participants = fixture.entrants.map((at): Participant => {
      const entrant = entrants[at];
      function attempt<Value>(run: () => Value): Value {
        const value = run();
        if (at !== own) return value;
        const logs = bots.takeLogs();
        if (logs.length > 0) notes[calls] = logs;
        calls++;
        return value;
      }
      const choice = entrant.kind === "built-in" ? entrant.choice : trial.choice;
      return { name: entrant.name, choice, bots, isOut: false, attempt, blame() {} };
    });
    const isOwn = fixture.entrants.includes(own);
    // As in a contest, a bot remembers nothing of its last fixture.
    if (isOwn) await bots.restart();
    const play = await league.game.play(terms, fixture, participants, { onWait() {}, runRules: bots.runRules });
    const played = {
      game: terms.game,
      ...play,
      fixture,
      conduct: participants.map(() => ({ strikes: 0, budgetUsed: 0 })),
    };
    results.push(played);
    if (isOwn) games.push({ played, notes });
    yield results.length / fixtures.length;
  }
  return { ...trial, standings: standingsOf(league, results), games };
}
