import { type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { makeTable } from "../../common/table";
import { printable } from "../../common/text";
import { counted } from "../../common/words";
import type { Entrant, GameDescriptor } from "../../games/descriptor";
import { fileOf, lineUp } from "../../league/entrants";
import { isZip } from "../../league/handIns/fileNames";
import { type Brief, type HandIn, readHandIns, toldApart } from "../../league/handIns/handIns";
import { LEAGUE_LIMITS } from "../../league/league";
import { EXIT_BAD_INPUT, Failure } from "../failure";
import { warn } from "../statusLine";
import { filesUnder } from "./disk";

const ADDRESS = /^https?:\/\//i;

/** A game, or the checks, which have no built-in players. */
type Wanted = Brief & Pick<GameDescriptor, "builtIns" | "takesServers">;

/** What was named must be usable. What merely lies in a folder or a zip is passed over with a note. */
export async function readEntries(game: Wanted, entries: readonly string[]): Promise<Entrant[]> {
  const handIns: HandIn[] = [];
  let hasClass = false;
  for (const text of entries) {
    const { name, entry } = splitName(game, text);
    const found = await readEntry(game, entry);
    hasClass ||= holdsFiles(entry);
    handIns.push(...(name ? renamed(found, name) : found));
  }
  const entrants = lineUp(toldApart(handIns));
  if (hasClass) listEntrants(entrants);
  return entrants;
}

function renamed(found: readonly HandIn[], name: string): HandIn[] {
  return toldApart(found).map((entrant) => ({
    entrant: { ...entrant, name: found.length === 1 ? name : `${name}/${entrant.name}` },
  }));
}

function holdsFiles(entry: string): boolean {
  return isZip(entry) || Boolean(statOf(entry)?.isDirectory());
}

function listEntrants(entrants: readonly Entrant[]): void {
  const rows = entrants.map((entrant) => [`  ${entrant.name}`, printable(fileOf(entrant) ?? entrant.kind)]);
  const [, ...lines] = makeTable({ header: ["", ""], rows }, "text").split("\n");
  warn(`${counted(entrants.length, "entrant")}:\n${lines.join("\n")}`);
}

/** A name, a path and an address may each hold `=`, so the entry is the longest ending that is one. */
function splitName(game: Wanted, text: string): { name: string; entry: string } {
  const starts = [0, ...[...text.matchAll(/=/g)].map(({ index }) => index + 1)];
  const isEntry = (entry: string): boolean => Boolean(builtIn(game, entry) || ADDRESS.test(entry) || statOf(entry));
  const start = starts.find((at) => isEntry(text.slice(at))) ?? starts[starts.length - 1];
  return { name: text.slice(0, Math.max(0, start - 1)), entry: text.slice(start) };
}

async function readEntry(game: Wanted, entry: string): Promise<HandIn[]> {
  const refuse = (reason: string): Failure => new Failure(printable(`${entry}: ${reason}`), EXIT_BAD_INPUT);
  const choice = builtIn(game, entry);
  if (choice) return [{ entrant: { name: choice, kind: "built-in", choice } }];
  if (ADDRESS.test(entry)) {
    if (!game.takesServers) throw refuse(`a bot for ${game.name} cannot be an address.`);
    if (!URL.canParse(entry)) throw refuse("it is not a whole address, such as http://localhost:8000.");
    return [{ entrant: { name: new URL(entry).host, kind: "server", url: entry } }];
  }
  if (!statOf(entry)) {
    const hint = game.takesServers ? " An address starts with http://." : "";
    const others = game.builtIns.length > 0 ? `, and it is none of ${game.builtIns.join(", ")}` : "";
    throw refuse(`there is no such file or folder${others}.${hint}`);
  }
  const files = filesUnder(entry);
  if (!files.ok) throw refuse(files.error);
  const { entered, skipped } = await readHandIns(game, files.value);
  const top = basename(resolve(entry));
  if (entered.length === 0 && skipped[0]?.path === top) throw refuse(skipped[0].reason);
  for (const { path, reason } of skipped) warn(printable(`Skipped ${join(entry, path.slice(top.length))}: ${reason}`));
  if (!game.hasTasks && entered.length > LEAGUE_LIMITS.entrants)
    throw refuse(`it holds ${counted(entered.length, "bot")}, and a league holds ${LEAGUE_LIMITS.entrants} entrants.`);
  if (entered.length === 0) throw refuse(`it holds no .py or .js file, and no exported bot for ${game.name}.`);
  // `class/*/bot.py` gives many files of one name.
  const folder = holdsFiles(entry) ? top : basename(dirname(resolve(entry)));
  return entered.map((handIn) => ({ ...handIn, origin: handIn.origin ?? folder }));
}

function builtIn(game: Wanted, entry: string): string | undefined {
  return game.builtIns.find((name) => name === entry.toLowerCase());
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
