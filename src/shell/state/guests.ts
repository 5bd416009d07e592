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
const MAX_GUESTS = 256;

const GuestsSchema = recordOf(v.string(), BotSchema, MAX_GUESTS);

export type Guest = readonly [choice: string, code: BotCode];

export function withBots(codes: Codes, fields: Fields): Fields {
  const chosen = (Object.values(fields).join().match(CHOICE) ?? []) as BotChoice[];
  const guests = chosen.filter((choice) => codes[choice]).map((choice) => [choice, codes[choice]]);
  return guests.length > 0 ? { ...fields, with: pack(Object.fromEntries(guests)) } : fields;
}

export function guestsIn(query: string): Result<Guest[]> {
  const packed = new URLSearchParams(query).get("with");
  const guests = packed === null ? ok({}) : unpack(GuestsSchema, packed);
  return guests.ok ? ok(Object.entries<BotCode>(guests.value)) : fail(`in "with", ${guests.error}`);
}

/** Saves any strangers as new bots, and rewrites the query to choose this browser's copies. */
export function adopt(library: Library, query: string, guests: readonly Guest[]): string {
  const own = new Map(guests.map(([choice, code]) => [choice, library.find(code) ?? library.add(code)]));
  return query.replace(/bot%3A/gi, "bot:").replace(CHOICE, (choice) => own.get(choice) ?? choice);
}
