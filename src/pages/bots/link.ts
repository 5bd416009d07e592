import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { BOT_KINDS } from "../../games/bot";
import { BotSchema } from "../../games/botFormat";
import { RULES } from "../../games/puzzle/rules";
import { SNAKE_RULES } from "../../games/snake/world";
import { PLAYERS } from "../../games/tictactoe/roster";
import { numberField, oneOf, packedField } from "../../shell/state/formats/fields";

export const BotsLink = v.strictObject({
  kind: v.optional(oneOf(BOT_KINDS), "tictactoe"),
  opponent: v.optional(oneOf(PLAYERS), "house"),
  algorithm: v.optional(oneOf(["astar", "idastar"]), "astar"),
  rule: v.optional(oneOf(RULES), "knight"),
  rules: v.optional(oneOf(SNAKE_RULES), "battle"),
  seed: v.optional(numberField(0, MAX_SEED), "1"),
  code: v.optional(packedField(BotSchema)),
  /** The id under which the tab that wrote the link has the bot saved. */
  own: v.optional(v.string()),
});
