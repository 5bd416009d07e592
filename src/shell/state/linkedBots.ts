// A link that chooses a user's bot carries its code in the field `with`, so that it also opens in another browser.
import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { recordOf } from "../../common/stored/lists";
import { pack, unpack } from "../../common/stored/packed";
import type { BotChoice, BotCode } from "../../games/bot";
import { BotSchema } from "../../games/botFormat";
import type { Fields } from "./formats/link";
import type { Codes, Library } from "./library";

const CHOICE = /bot:[a-z0-9]+/g;
const MAX_LINKED_BOTS = 256;

const LinkedBotsSchema = recordOf(v.string(), BotSchema, MAX_LINKED_BOTS);

export type LinkedBot = readonly [choice: string, code: BotCode];

export function withBots(codes: Codes, fields: Fields): Fields {
  const chosen = (Object.values(fields).join().match(CHOICE) ?? []) as BotChoice[];
  const bots = chosen.filter((choice) => codes[choice]).map((choice) => [choice, codes[choice]]);
  return bots.length > 0 ? { ...fields, with: pack(Object.fromEntries(bots)) } : fields;
}

export function botsIn(query: string): Result<LinkedBot[]> {
  const packed = new URLSearchParams(query).get("with");
  const bots = packed === null ? ok({}) : unpack(LinkedBotsSchema, packed);
  return bots.ok ? ok(Object.entries<BotCode>(bots.value)) : fail(`in "with", ${bots.error}`);
}

/** Saves any bots that this browser lacks, and rewrites the query to choose this browser's copies. */
export function adopt(library: Library, query: string, bots: readonly LinkedBot[]): string {
  const own = new Map(bots.map(([choice, code]) => [choice, library.find(code) ?? library.add(code)]));
  return query.replace(/bot%3A/gi, "bot:").replace(CHOICE, (choice) => own.get(choice) ?? choice);
}
