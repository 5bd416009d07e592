import * as v from "valibot";
import type { Format } from "../common/stored/document";
import { listOf, recordOf } from "../common/stored/lists";
import { type BotCode, LANGUAGES, type Notes } from "./bot";

export const BotSchema: v.GenericSchema<unknown, BotCode> = v.object({
  kind: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/, "a game's name is needed")),
  name: v.string(),
  source: v.string(),
  language: v.optional(v.picklist(LANGUAGES)),
});

/** A bot in a file and in the browser's storage alike. */
export const BOT_FORMAT: Format<BotCode> = { name: "bot", version: 1, schema: BotSchema };

/** The start and every tick of the longest snake game. */
const MAX_NOTED_STEPS = 100_001;
const MAX_LINES_A_STEP = 10_000;

export const NotesSchema: v.GenericSchema<unknown, Notes> = recordOf(
  v.pipe(v.string(), v.digits()),
  listOf(v.string(), MAX_LINES_A_STEP),
  MAX_NOTED_STEPS,
);
