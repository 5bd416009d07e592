// Links from one page to something on another.

import { pack } from "../common/stored/packed";
import type { BotChoice, BotCode } from "../games/bot";
import type { Board } from "../games/puzzle/board";
import type { LeagueGame } from "../games/snake/league";
import { makeLink } from "../shell/state/formats/link";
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

export function codeLink(code: BotCode): string {
  return makeLink("bots", { kind: code.kind, code: pack(code) });
}

export function boardLink(board: Board, moves?: string): string {
  return makeLink("puzzle", { board: board.join(), rule: "knight", moves, from: moves && 0, t: moves && 0 });
}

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
      link: makeLink("snake", { seed, players, plain: true, t: death?.step ?? 0, game: pack({ start, ticks, notes }) }),
    };
  });
}
