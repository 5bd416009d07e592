import { readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, join } from "node:path";
import { textOf } from "../../common/encoding";
import { fail, type Result } from "../../common/result";
import { printable } from "../../common/text";
import type { Entrant, GameDescriptor } from "../../games/descriptor";
import { entrantOfFile, faultInFile, isClutter, lineUp } from "../../league/entrants";
import { causeOf, EXIT_BAD_INPUT, Failure } from "../failure";
import { warn } from "../statusLine";

const ADDRESS = /^https?:\/\//i;

/** What was named must be usable. What merely lies in a folder is passed over with a note. */
export async function readEntries(game: GameDescriptor, entries: readonly string[]): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const text of entries) {
    const { name, entry } = splitName(game, text);
    const found = await readEntry(game, entry);
    const named = (own: string): string => (!name ? own : found.length === 1 ? name : `${name}/${own}`);
    for (const entrant of found) entrants.push({ ...entrant, name: named(entrant.name) });
  }
  return lineUp(entrants);
}

/** A name, a path and an address may each hold `=`, so the entry is the longest ending that is one. */
function splitName(game: GameDescriptor, text: string): { name: string; entry: string } {
  const starts = [0, ...[...text.matchAll(/=/g)].map(({ index }) => index + 1)];
  const isEntry = (entry: string): boolean => Boolean(builtIn(game, entry) || ADDRESS.test(entry) || statOf(entry));
  const start = starts.find((at) => isEntry(text.slice(at))) ?? starts[starts.length - 1];
  return { name: text.slice(0, Math.max(0, start - 1)), entry: text.slice(start) };
}

async function readEntry(game: GameDescriptor, entry: string): Promise<Entrant[]> {
  const refuse = (reason: string): Failure => new Failure(printable(`${entry}: ${reason}`), EXIT_BAD_INPUT);
  const choice = builtIn(game, entry);
  if (choice) return [{ name: choice, kind: "built-in", choice }];
  if (ADDRESS.test(entry)) {
    if (!game.takesServers) throw refuse(`a bot for ${game.name} cannot be an address.`);
    if (!URL.canParse(entry)) throw refuse("it is not a whole address, such as http://localhost:8000.");
    return [{ name: new URL(entry).host, kind: "server", url: entry }];
  }
  const stats = statOf(entry);
  if (!stats) {
    const hint = game.takesServers ? " An address starts with http://." : "";
    throw refuse(`there is no such file or folder, and it is none of ${game.builtIns.join(", ")}.${hint}`);
  }
  if (stats.isDirectory()) {
    const entrants = await readFolder(game, entry);
    if (entrants.length === 0) throw refuse(`this folder holds no .js file and no exported bot for ${game.name}.`);
    return entrants;
  }
  const entrant = await readFile(game, entry);
  if (!entrant.ok) throw refuse(entrant.error);
  return [entrant.value];
}

/** A folder with no bots of its own is taken to hold a folder for each student, as course sites hand them over. */
async function readFolder(game: GameDescriptor, folder: string, mayDescend = true): Promise<Entrant[]> {
  const skip = (path: string, reason: string): void => warn(printable(`Skipped ${path}: ${reason}`));
  const entrants: Entrant[] = [];
  const folders: string[] = [];
  let names: string[] = [];
  try {
    names = readdirSync(folder).filter((name) => !isClutter(name));
  } catch (error) {
    skip(folder, `${causeOf(error)}.`);
  }
  for (const path of names.sort().map((name) => join(folder, name))) {
    const entrant = statOf(path)?.isDirectory() ? undefined : await readFile(game, path);
    if (!entrant) folders.push(path);
    else if (entrant.ok) entrants.push(entrant.value);
    else skip(path, entrant.error);
  }
  const descends = mayDescend && entrants.length === 0;
  for (const path of folders) {
    const found = descends ? await readFolder(game, path, false) : [];
    if (found.length === 0) skip(path, descends ? "it holds no bot." : "it is a folder.");
    for (const entrant of found) {
      entrants.push({ ...entrant, name: found.length === 1 ? basename(path) : `${basename(path)}/${entrant.name}` });
    }
  }
  return entrants;
}

async function readFile(game: GameDescriptor, path: string): Promise<Result<Entrant>> {
  try {
    const stats = statSync(path);
    const fault = stats.isFile() ? faultInFile(path, stats.size) : "it is not an ordinary file.";
    return fault ? fail(fault) : entrantOfFile(game, basename(path), textOf(readFileSync(path)));
  } catch (error) {
    return fail(`${causeOf(error)}.`);
  }
}

function builtIn(game: GameDescriptor, entry: string): string | undefined {
  return game.builtIns.find((name) => name === entry.toLowerCase());
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
