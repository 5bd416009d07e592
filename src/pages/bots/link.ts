import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import type { BotCode } from "../../games/bot";
import { BotSchema } from "../../games/botFormat";
import { fileSettingOf } from "../../games/descriptor";
import { GAME_NAMES, GAMES } from "../../games/table";
import { numberField, oneOf, packedField } from "../../shell/state/formats/fields";
import { GAME_VIEWS } from "../../views/table";

export const KnownBotSchema: v.GenericSchema<unknown, BotCode> = v.intersect([
  BotSchema,
  v.object({ kind: oneOf(GAME_NAMES) }),
]);

/** A link may hold the settings of any game's trial. Only those of its own are read. */
const settings = [
  ...Object.values(GAME_VIEWS).flatMap(({ trial }) => trial.settings),
  ...GAMES.flatMap((game) => fileSettingOf(game) ?? []),
];

export const BotsLink = v.strictObject({
  ...(Object.fromEntries(settings.map(({ name }) => [name, v.optional(v.string())])) as object),
  kind: v.optional(oneOf(GAME_NAMES), GAME_NAMES[0]),
  seed: v.optional(numberField(0, MAX_SEED), "1"),
  code: v.optional(packedField(KnownBotSchema)),
  /** The id under which the tab that wrote the link has the bot saved. */
  own: v.optional(v.string()),
});
