import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { NotesSchema } from "../../games/botFormat";
import { choiceField } from "../../games/choice";
import type { Mark, Rules, TwoPlayerGame } from "../../games/twoPlayer/game";
import { makeMoves, outcomeIn, parseMoves, playAll } from "../../games/twoPlayer/moves";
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
import type { PlayedGame } from "../../workers/jobs/twoPlayer";

export const MAX_PAST = 10_000;
export const PLAYOUTS = 500;

/** Each game is written like `X40812`, or `X78:XXOOX.O..` if it began from a set-up position. */
export function makePast(rules: Rules, past: readonly PlayedGame[]): string {
  return past
    .map(({ you, start, moves }) => you + makeMoves(moves) + (start === rules.start ? "" : `:${start}`))
    .join();
}

function parsePlayedGame(rules: Rules, text: string): Result<PlayedGame> {
  const [, you, written = "", position] = /^([XO])([0-9a-z]*)(?::(.*))?$/.exec(text) ?? [];
  const start = position === undefined ? ok(rules.start) : rules.parsePosition(position);
  const moves = parseMoves(written);
  const positions = start.ok ? playAll(rules, start.value, moves) : start;
  if (you && positions.ok && outcomeIn(rules, positions.value[moves.length]))
    return ok({ you: you as Mark, start: positions.value[0], moves });
  return fail("an earlier game is cut off or impossible.");
}

function pastField(rules: Rules): v.GenericSchema<string, PlayedGame[]> {
  return listField(
    parsedBy((text) => parsePlayedGame(rules, text)),
    0,
    MAX_PAST,
  );
}

export function parsePast(rules: Rules, text: string): PlayedGame[] {
  return v.parse(v.fallback(pastField(rules), []), text);
}

/** Its type is left to valibot, which spells it out from the fields. */
export const linkOf = ({ rules, ladder, released, deep }: TwoPlayerGame) =>
  v.strictObject({
    view: v.optional(oneOf(["play", "analysis", "search"]), "play"),
    you: v.optional(oneOf(["X", "O"]), "X"),
    opponent: v.optional(choiceField(ladder.map(({ name }) => name)), released?.opponent ?? ladder[0].name),
    seed: seedField,
    board: v.optional(parsedBy(rules.parsePosition), rules.makePosition(rules.start)),
    moves: v.optional(
      v.pipe(
        v.string(),
        v.maxLength(rules.longest, `a game has ${rules.longest} moves at most.`),
        v.regex(/^[0-9a-z]*$/, "each move is one digit or letter."),
        v.transform(parseMoves),
      ),
      "",
    ),
    past: v.optional(pastField(rules)),
    practice: flagField,
    verdicts: flagField,
    lesson: flagField,
    notes: v.optional(packedField(NotesSchema)),
    t: stepField,
    speed: paceField,
    algorithm: v.optional(oneOf(["minimax", "alphabeta", "mcts"]), "alphabeta"),
    ordering: flagField,
    depth: v.optional(numberField(1, rules.longest), `${deep?.searchDepth ?? rules.longest}`),
    evaluation: v.optional(oneOf(Object.keys(rules.evaluations ?? {}))),
    playouts: v.optional(numberField(1, 10_000), `${PLAYOUTS}`),
    step: stepField,
    flipped: v.optional(listField(numberField(0, 2_000_000), 0, 10_000), ""),
  });
