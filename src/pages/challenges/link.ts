import * as v from "valibot";
import { listOf } from "../../common/stored/lists";
import { choiceField } from "../../games/choice";
import { PLAYERS } from "../../games/tictactoe/roster";
import { CHALLENGES } from "../../sessions/flags";
import { oneOf, paceField, packedField, seedField, stepField } from "../../shell/state/formats/fields";

/** A whole match by hand is at most 2,501 lines. */
export const MAX_TYPED_LINES = 20_000;

export const ChallengesLink = v.strictObject({
  challenge: v.optional(oneOf(CHALLENGES), "match"),
  mode: v.optional(oneOf(["idle", "run", "type"]), "idle"),
  player: v.optional(choiceField(PLAYERS), "hunter"),
  opponent: v.optional(choiceField(PLAYERS), "house"),
  seed: seedField,
  t: stepField,
  speed: paceField,
  typed: v.optional(packedField(listOf(v.string(), MAX_TYPED_LINES))),
});
