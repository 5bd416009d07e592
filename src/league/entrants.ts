import { fail, ok, type Result } from "../common/result";
import { parseDocument } from "../common/stored/document";
import { cleanName } from "../common/text";
import type { Source } from "../games/bot";
import { BOT_FORMAT } from "../games/botFormat";
import type { Entrant, GameDescriptor } from "../games/descriptor";
import { LEAGUE_LIMITS } from "./league";

/** The Bots page exports `.bot.json`, a browser numbers a second download, and Notepad adds `.txt` unasked. */
const EXTENSION = /(?:\.bot(?: ?\(\d+\))?(?=\.json))?\.(js|json)(\.txt)?$/i;

/** As long as a file's name can be. */
const LONGEST_NAME = 255;

/** What a system or a tool leaves in a folder, which is passed over in silence. */
export function isClutter(fileName: string): boolean {
  return /^(\.|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/i.test(fileName);
}

/** Why a file need not even be read, if anything. */
export function faultInFile(fileName: string, bytes: number): string | undefined {
  if (!EXTENSION.test(fileName)) return "it is neither a .js file nor an exported bot.";
  return bytes > LEAGUE_LIMITS.sourceBytes
    ? `it is larger than ${LEAGUE_LIMITS.sourceBytes / 2 ** 20} MiB.`
    : undefined;
}

export function isScript(fileName: string): boolean {
  return EXTENSION.exec(fileName)?.[1].toLowerCase() === "js";
}

export function nameOfFile(fileName: string): string {
  return fileName.replace(EXTENSION, "");
}

/** A script or an exported bot, named after its file. */
export function entrantOfFile(game: GameDescriptor, fileName: string, text: string): Result<Entrant> {
  const name = nameOfFile(fileName);
  if (isScript(fileName)) return ok(codeEntrant({ name, source: text }));
  const bot = parseDocument(BOT_FORMAT, text);
  if (!bot.ok) return bot;
  if (bot.value.kind !== game.name) return fail(`it is a bot for ${bot.value.kind}, not for ${game.name}.`);
  return ok(codeEntrant({ ...bot.value, name }));
}

export function codeEntrant({ name, source, language }: Source & { readonly name: string }): Entrant {
  // The interpreter counts lines by LF alone.
  return { name, kind: "code", source: source.replace(/\r\n?/g, "\n"), ...(language && { language }) };
}

/** Gives each a clean name of its own and sorts by it, so that the order of entry changes nothing. */
export function lineUp(entrants: readonly Entrant[]): Entrant[] {
  const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const identity = (entrant: Entrant): string =>
    entrant.kind === "built-in" ? "" : entrant.kind === "code" ? entrant.source : entrant.url;
  const sorted = entrants
    .map((entrant) => ({ ...entrant, name: cleanName(entrant.name.normalize(), LONGEST_NAME) || "unnamed" }))
    .sort((a, b) => order(a.name, b.name) || order(identity(a), identity(b)));
  const taken = new Set(sorted.map(({ name }) => name));
  return sorted
    .map((entrant, at) => {
      if (sorted[at - 1]?.name !== entrant.name) return entrant;
      let copy = 2;
      while (taken.has(`${entrant.name} (${copy})`)) copy++;
      const name = `${entrant.name} (${copy})`;
      taken.add(name);
      return { ...entrant, name };
    })
    .sort((a, b) => order(a.name, b.name));
}
