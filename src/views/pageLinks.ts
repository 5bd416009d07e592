// Links from one page to something on another.

import type { BotChoice } from "../bots/bot";
import type { Board } from "../games/puzzle/board";
import type { Lesson } from "../games/puzzle/lessons";
import type { LeagueGame } from "../games/snake/league";
import { makeLink } from "../shell/state/formats/link";
import { pack } from "../shell/state/formats/packed";
import type { MatchRun } from "../workers/jobs/challenges";
import type { LeagueResult } from "../workers/jobs/snake";

/** A round of a match, counted from 1, on the tic-tac-toe page. */
export function roundLink({ rounds, opponent }: MatchRun, number: number): string {
  const { moves, notes } = rounds[number - 1];
  const you = number % 2 === 0 ? "X" : "O";
  return makeLink("tictactoe", {
    you,
    opponent,
    moves: moves.join(""),
    verdicts: true,
    notes: Object.keys(notes).length > 0 && pack(notes),
  });
}

export function boardLink(board: Board, moves?: string): string {
  return makeLink("puzzle", { board: board.join(), rule: "knight", moves, from: moves && 0, t: moves && 0 });
}

export function lessonLink({ id, board, race }: Lesson): string {
  const setups = race.map((setup) => setup.join("/")).join();
  return makeLink("puzzle", {
    board: board.join(),
    rule: "knight",
    lesson: id,
    ...(setups && { view: "race", race: setups, run: true }),
  });
}

/** X takes opposite corners, and the second corner that `rules` takes forces X into a double threat. */
export const FORK_LESSON_LINK = makeLink("tictactoe", {
  opponent: "rules",
  moves: "0482637",
  t: 4,
  verdicts: true,
  lesson: true,
});

/** Each game of a league's first entrant on the snake page, at its death or else at the start. */
export function leagueLinks(
  { games, choices }: LeagueResult,
  savedAs: BotChoice | undefined,
): { number: number; death?: LeagueGame["deaths"][number]; link: string }[] {
  return games.map(({ seed, entrants, start, events: ticks, notes, deaths }, at) => {
    const death = deaths.find(({ id }) => id === 0);
    const players = entrants.map((entrant) => (entrant === 0 ? (savedAs ?? "none") : choices[entrant])).join();
    return {
      number: at + 1,
      death,
      link: makeLink("snake", { seed, players, t: death?.step ?? 0, game: pack({ start, ticks, notes }) }),
    };
  });
}
