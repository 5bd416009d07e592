// Leagues on the test's own thread.
import { interpreters } from "../../src/cli/interpreters";
import { gameNamed } from "../../src/games/table";
import { lineUp } from "../../src/league/entrants";
import { termsOf } from "../../src/league/league";
import { playFixture } from "../../src/league/play";
import { runLeague } from "../../src/league/run";
import { Schedule } from "../../src/league/schedule";
import { recordOf, standingsOf } from "../../src/league/standings";

/** `entries` gives each name its JavaScript, a source with its language, or a built-in's name. */
export function leagueOf(name, entries, { games, seed, budget, ...chosen } = {}) {
  const entrants = Object.entries(entries).map(([name, text]) =>
    text.language
      ? { name, kind: "code", ...text }
      : /^\w+$/.test(text)
        ? { name, kind: "built-in", choice: text }
        : { name, kind: "code", source: text },
  );
  const game = gameNamed(name);
  return { game, terms: termsOf(game, { games, seed, budget, chosen }), entrants: lineUp(entrants) };
}

export const playHere = (assignment, pulse = () => {}) =>
  playFixture(gameNamed(assignment.terms.game), assignment, { pulse, interpreters });

const hireHere = () => ({ play: playHere, dismiss() {} });

export async function hold(league, hire = hireHere) {
  const schedule = new Schedule(league);
  await runLeague(schedule, { size: 1, hire });
  const standings = standingsOf(league, schedule.results);
  const rows = Object.fromEntries(standings.map((standing) => [standing.name, recordOf(standing)]));
  return { results: schedule.results, standings, rows };
}

/** The table's rows, best first, of built-in snakes that are seated in this order. */
export async function rankSnakes(names, wanted) {
  const entrants = names.map((name) => ({ name, kind: "built-in", choice: name }));
  return (await hold({ ...leagueOf("snake", {}, wanted), entrants })).standings.map(recordOf);
}
