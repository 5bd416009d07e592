// Leagues on the test's own thread.
import { lineUp } from "../../src/league/entrants";
import { termsOf } from "../../src/league/league";
import { playTask } from "../../src/league/play/task";
import { runLeague } from "../../src/league/run";
import { Schedule } from "../../src/league/schedule";
import { recordOf, standingsOf } from "../../src/league/standings";

/** `entries` gives each name its source, or a built-in's name. */
export function leagueOf(game, entries, wanted) {
  const entrants = Object.entries(entries).map(([name, text]) =>
    /^\w+$/.test(text) ? { name, kind: "built-in", choice: text } : { name, kind: "code", source: text },
  );
  return { terms: termsOf(game, wanted), entrants: lineUp(entrants) };
}

const hireHere = () => ({ play: (task, pulse) => playTask(task, { pulse }), dismiss() {} });

export async function hold(league, hire = hireHere) {
  const schedule = new Schedule(league);
  await runLeague(schedule, { size: 1, hire });
  const standings = standingsOf(league, schedule.results);
  const rows = Object.fromEntries(standings.map((standing) => [standing.name, recordOf(standing)]));
  return { results: schedule.results, standings, rows };
}
