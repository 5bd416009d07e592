// Links from one page to something on another.

import { pack } from "../common/stored/packed";
import type { BotCode } from "../games/bot";
import type { Board } from "../games/puzzle/board";
import { makeLink } from "../shell/state/formats/link";
import type { MatchRun } from "../workers/jobs/challenges";

/** A round of a match, counted from 1, on the tic-tac-toe page. */
export function roundLink({ rounds, opponent }: Pick<MatchRun, "rounds" | "opponent">, number: number): string {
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
