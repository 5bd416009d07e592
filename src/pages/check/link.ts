import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { type BotCode, LANGUAGES } from "../../games/bot";
import { BotSchema } from "../../games/botFormat";
import { DEFAULT_CHECK_SEED, SEARCH_KIND, TASKS } from "../../marking/tasks";
import { numberField, oneOf, packedField, stepField } from "../../shell/state/formats/fields";

export const SearchSchema: v.GenericSchema<unknown, BotCode> = v.intersect([
  BotSchema,
  v.object({ kind: v.literal(SEARCH_KIND, "a search is needed, and this is a game's bot.") }),
]);

export const CheckLink = v.strictObject({
  task: v.optional(oneOf(TASKS), "bfs"),
  language: v.optional(oneOf(LANGUAGES)),
  seed: v.optional(numberField(0, MAX_SEED), `${DEFAULT_CHECK_SEED}`),
  code: v.optional(packedField(SearchSchema)),
  /** The id under which the tab that wrote the link has the code saved, or `stub`. */
  own: v.optional(v.string()),
  /** The failing case is shown only if this tab has found one, since code runs only when asked. */
  view: v.optional(oneOf(["code", "case"]), "code"),
  t: stepField,
});
