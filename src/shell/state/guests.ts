// A link that chooses a user's bot carries its code in the field `with`, so that it also opens in another browser.
import * as v from "valibot";
import type { BotChoice, BotCode } from "../../bots/bot";
import { BotSchema } from "../../bots/files/bot";
import { fail, ok, type Result } from "../../games/result";
import type { Fields } from "./formats/link";
import { pack, unpack } from "./formats/packed";
import { addBot, findBot, useLibrary } from "./library";

const CHOICE = /bot:[a-z0-9]+/g;

export type Guests = Readonly<Record<string, BotCode>>;

export function withBots(fields: Fields): Fields {
  const library = useLibrary.getState();
  const chosen = (Object.values(fields).join().match(CHOICE) ?? []) as BotChoice[];
  const guests = chosen.filter((choice) => library[choice]).map((choice) => [choice, library[choice]]);
  return guests.length > 0 ? { ...fields, with: pack(Object.fromEntries(guests)) } : fields;
}

export function guestsIn(query: string): Result<Guests> {
  const packed = new URLSearchParams(query).get("with");
  const guests = packed === null ? ok({}) : unpack(v.record(v.string(), BotSchema), packed);
  return guests.ok ? guests : fail(`in "with", ${guests.error}`);
}

/** Those of a link's bots that the user does not have already, letter for letter. */
export function strangersAmong(guests: Guests): BotCode[] {
  return Object.values(guests).filter((code) => !findBot(code));
}

/** Saves any strangers as new bots, and rewrites the query to choose this browser's copies. */
export function adopt(query: string, guests: Guests): string {
  const own = new Map(Object.entries(guests).map(([choice, code]) => [choice, findBot(code) ?? addBot(code)]));
  return query.replace(/%3A/gi, ":").replace(CHOICE, (choice) => own.get(choice) ?? choice);
}
