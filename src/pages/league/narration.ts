import { counted, figure, sentence } from "../../common/words";
import type { Played } from "../../games/descriptor";
import type { League } from "../../league/league";
import type { Status } from "../../shell/ui/Stage";
import type { ContestState } from "./contest";

export function describeContest({ league, status, standings, results, fixtures, fault }: ContestState): Status {
  const { game, terms, entrants } = league;
  const progress = `${figure(results.length)} of ${figure(fixtures)} ${game.words.fixtures}`;
  if (fault) return { title: fixtures === 0 ? "Not ready yet" : "Stopped", detail: fault };
  if (status === "running") return { title: "Running…", detail: `${progress} are played.` };
  if (status === "stopped")
    return { title: "Stopped", detail: `${progress} are played. Run league goes on from here.` };
  if (status === "idle") {
    const length = `${counted(terms.games, game.words.game)}${game.twoPlayer ? " a pair" : ""}`;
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

export function titleOf({ game }: League, played: Played, round: number): string {
  return `${sentence(game.words.game)} ${(game.twoPlayer ? round : played.fixture.round) + 1}`;
}
