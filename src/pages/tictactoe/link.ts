import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { NotesSchema } from "../../games/botFormat";
import { choiceField } from "../../games/choice";
import { EMPTY_BOARD, type Mark, outcomeOf, parseBoard, playAll } from "../../games/tictactoe/board";
import { PLAYERS } from "../../games/tictactoe/roster";
import {
  flagField,
  listField,
  numberField,
  oneOf,
  paceField,
  packedField,
  parsedBy,
  seedField,
  stepField,
} from "../../shell/state/formats/fields";
import type { PlayedGame } from "../../workers/jobs/tictactoe";

export const MAX_PAST = 10_000;

function parseCells(text: string): Result<number[]> {
  return /^[0-8]{0,9}$/.test(text) ? ok([...text].map(Number)) : fail("moves are up to nine of the digits 0 to 8.");
}

/** Each game is written like `X40812`, or `X78:XXOOX.O..` if it began from a set-up position. */
export function makePast(past: readonly PlayedGame[]): string {
  return past.map(({ you, start, moves }) => you + moves.join("") + (start === EMPTY_BOARD ? "" : `:${start}`)).join();
}

function parsePlayedGame(text: string): Result<PlayedGame> {
  const [, you, cells = "", position = EMPTY_BOARD] = /^([XO])([0-8]{0,9})(?::(.*))?$/.exec(text) ?? [];
  const start = parseBoard(position);
  const moves = [...cells].map(Number);
  const boards = start.ok ? playAll(start.value, moves) : start;
  if (you && boards.ok && outcomeOf(boards.value[moves.length]))
    return ok({ you: you as Mark, start: boards.value[0], moves });
  return fail("an earlier game is cut off or impossible.");
}

const PastField = listField(parsedBy(parsePlayedGame), 0, MAX_PAST);

export function parsePast(text: string): PlayedGame[] {
  return v.parse(v.fallback(PastField, []), text);
}

export const TicTacToeLink = v.strictObject({
  view: v.optional(oneOf(["play", "search"]), "play"),
  you: v.optional(oneOf(["X", "O"]), "X"),
  opponent: v.optional(choiceField(PLAYERS), "house"),
  seed: seedField,
  board: v.optional(parsedBy(parseBoard), EMPTY_BOARD),
  moves: v.optional(parsedBy(parseCells), ""),
  past: v.optional(PastField),
  practice: flagField,
  verdicts: flagField,
  lesson: flagField,
  notes: v.optional(packedField(NotesSchema)),
  t: stepField,
  speed: paceField,
  algorithm: v.optional(oneOf(["minimax", "alphabeta"]), "alphabeta"),
  ordering: flagField,
  depth: v.optional(numberField(1, 9), "9"),
  step: stepField,
  flipped: v.optional(listField(numberField(0, 1_000_000), 0, 10_000), ""),
});
