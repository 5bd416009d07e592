import * as v from "valibot";
import { BOT_KINDS, type BotCode, type Notes } from "../bot";
import type { Format } from "./document";

export const BotSchema: v.GenericSchema<unknown, BotCode> = v.object({
  kind: v.picklist(BOT_KINDS),
  name: v.string(),
  source: v.string(),
});

/** A bot in a file and in the browser's storage alike. */
export const BOT_FORMAT: Format<BotCode> = { name: "bot", version: 1, schema: BotSchema };

export const NotesSchema: v.GenericSchema<unknown, Notes> = v.record(
  v.pipe(v.string(), v.digits()),
  v.array(v.string()),
);
