import * as v from "valibot";
import { MAX_TICKS } from "../../games/snake/recording";
import { parseSize } from "../../games/snake/schema";
import { ControllerSchema, HistorySchema } from "../../games/snake/stored/replay";
import { MAX_SNAKES, SNAKE_RULES } from "../../games/snake/world";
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

export const SnakeLink = v.strictObject({
  mode: v.optional(oneOf(["local", "online", "projector"]), "local"),
  rules: v.optional(oneOf(SNAKE_RULES), "battle"),
  size: v.optional(parsedBy(parseSize)),
  seed: seedField,
  players: v.optional(listField(ControllerSchema, 1, MAX_SNAKES)),
  driver: v.optional(numberField(0, MAX_SNAKES - 1)),
  focus: v.optional(numberField(0, MAX_SNAKES - 1)),
  plain: flagField,
  practice: flagField,
  t: stepField,
  speed: paceField,
  run: flagField,
  // What was played is in `game`, or is the first `ticks` of a game `kept` in this browser, or of the bots' own play.
  game: v.optional(packedField(HistorySchema)),
  kept: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/, "a kept game's name is letters and digits."))),
  ticks: v.optional(numberField(0, MAX_TICKS)),
});

export type SnakeLinkFields = v.InferOutput<typeof SnakeLink>;
