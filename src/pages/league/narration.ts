import { counted, figure, sentence } from "../../common/words";
import type { League } from "../../league/league";
import { starterOf } from "../../league/replays";
import type { Played } from "../../league/results";
import type { Status } from "../../shell/ui/Stage";
import type { ContestState } from "./contest";

const FIXTURES = { tictactoe: "matches", snake: "games", puzzle: "searches" };
const GAMES = { tictactoe: "round", snake: "game", puzzle: "board" };

export function describeContest({ league, status, standings, results, fixtures, fault }: ContestState): Status {
  const { terms, entrants } = league;
  const progress = `${figure(results.length)} of ${figure(fixtures)} ${FIXTURES[terms.game]}`;
  if (fault) return { title: fixtures === 0 ? "Not ready yet" : "Stopped", detail: fault };
  if (status === "running") return { title: "Running…", detail: `${progress} are played.` };
  if (status === "stopped")
    return { title: "Stopped", detail: `${progress} are played. Run league goes on from here.` };
  if (status === "idle") {
    const length = `${counted(terms.games, GAMES[terms.game])}${terms.game === "tictactoe" ? " a pair" : ""}`;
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

/** How one round or game went for a seat. */
export function outcomeFor(played: Played, round: number, seat: number): string {
  if (played.game === "tictactoe") {
    const { winner, forfeits } = played.rounds[round];
    const result = forfeits?.includes(seat)
      ? "forfeited"
      : winner === undefined
        ? "drew"
        : winner === seat
          ? "won"
          : "lost";
    return `${result} as ${starterOf(round) === seat ? "X" : "O"}`;
  }
  if (played.game === "puzzle") {
    const { moves, nodes } = played.attempt;
    return moves === undefined
      ? "found no solution"
      : `found ${counted(moves.length, "move")} with ${counted(nodes, "node")}`;
  }
  const { end, length } = played.lives[seat];
  return {
    alive: `survived at length ${length}`,
    dead: `died at length ${length}`,
    filled: "filled the field",
    forfeit: "forfeited",
  }[end];
}

export function titleOf({ terms }: League, played: Played, round: number): string {
  return `${sentence(GAMES[terms.game])} ${(played.game === "tictactoe" ? round : played.fixture.round) + 1}`;
}
