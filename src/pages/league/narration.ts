import { counted, figure, sentence } from "../../common/words";
import type { Played } from "../../games/descriptor";
import type { League } from "../../league/league";
import { standingsCsv, standingsOf } from "../../league/standings";
import type { Status } from "../../shell/ui/Stage";
import type { ContestState } from "./contest";

export function describeContest({
  league,
  status,
  standings,
  results,
  fixtures,
  fault,
  outlook = "",
}: ContestState): Status {
  const { game, terms, entrants } = league;
  const progress = `${figure(results.length)} of ${figure(fixtures)} ${game.words.fixtures}`;
  if (fault) return { title: fixtures === 0 ? "Not ready yet" : "Stopped", detail: fault };
  if (status === "running") return { title: "Running…", detail: `${progress} are played. ${outlook}`.trim() };
  if (status === "stopped")
    return { title: "Stopped", detail: `${progress} are played. Run league goes on from here.` };
  if (status === "idle") {
    const length = `${counted(terms.games, game.words.game)}${game.hasMatches ? " a pair" : ""}`;
    return {
      title: "Rank a class's bots",
      detail: `${counted(entrants.length, "entrant")}, ${length}. No code runs until you say so.`,
    };
  }
  const [first, second] = standings;
  const title =
    second?.place === 1 ? `${first.name} and ${second.name} share first place` : `${first.name} comes first`;
  return {
    title,
    detail: `${first.isTooClose && second.place > 1 ? `Its lead over ${second.name} may be luck. ` : ""}Choose a name or a score to see its games.`,
  };
}

/** Who won a game that is no match: the best of those on one field, or of all who had the same start alone. */
export function describeWinners(league: League, results: readonly Played[], played: Played): string {
  const { game, terms } = league;
  const contest =
    game.seats(terms) > 1 ? [played] : results.filter(({ fixture }) => fixture.round === played.fixture.round);
  const rivals = contest.flatMap(({ fixture }) => fixture.entrants);
  if (game.hasMatches || rivals.length < 2 || (contest.length > 1 && rivals.length < league.entrants.length)) return "";
  const winners = standingsOf(league, contest).filter(
    ({ entrant, place, figures }) => place === 1 && figures.wins !== 0 && rivals.includes(entrant),
  );
  const names = new Intl.ListFormat("en-GB").format(winners.map(({ name }) => name)) || "Nobody";
  return `${names} ${winners.length > 1 ? "shared" : "won"} this ${game.words.game}.`;
}

/** An unfinished league says so in its file's name, and in a column. */
export function exportOf({ league, status, standings, results, fixtures }: ContestState): [name: string, csv: string] {
  if (status === "done") return ["league.csv", standingsCsv(standings)];
  const unfinished = `${results.length} of ${fixtures} ${league.game.words.fixtures} played`;
  return ["league-unfinished.csv", standingsCsv(standings, { unfinished })];
}

export function titleOf({ game }: League, played: Played, round: number): string {
  return `${sentence(game.words.game)} ${(game.hasMatches ? round : played.fixture.round) + 1}`;
}
