// Entrants from files and folders, named as the command names them.
import type { Entrant, GameDescriptor } from "../../games/descriptor";
import { entrantOfFile, faultInFile, isClutter } from "../../league/entrants";
import { LEAGUE_LIMITS } from "../../league/league";
import { readTypedFile } from "../../shell/state/files";

/** `path` ends in the file's own name. */
export interface Dropped {
  readonly path: readonly string[];
  readonly file: File;
}

/** A folder, a student's folder in it, and a file. */
const DEEPEST = 3;

export function fromInput(files: readonly File[]): Dropped[] {
  return files.map((file) => ({ file, path: (file.webkitRelativePath || file.name).split("/") }));
}

async function filesIn(entry: FileSystemEntry, above: readonly string[] = []): Promise<Dropped[]> {
  const path = [...above, entry.name];
  if (entry.isFile)
    return [{ path, file: await new Promise((found, failed) => (entry as FileSystemFileEntry).file(found, failed)) }];
  if (path.length === DEEPEST || isClutter(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((read, failed) => reader.readEntries(read, failed));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesIn(child, path)));
  }
}

export async function fromDrop({ items, files }: DataTransfer): Promise<Dropped[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length === 0
    ? fromInput([...files])
    : (await Promise.all(entries.map((entry) => filesIn(entry)))).flat();
}

/** A folder with no bots of its own is taken to hold a folder for each student. A bot alone in its folder is named after it. */
export async function readEntrants(
  game: GameDescriptor,
  dropped: readonly Dropped[],
): Promise<{ entrants: Entrant[]; skipped: string[] }> {
  const found: { path: readonly string[]; entrant: Entrant }[] = [];
  const skipped: string[] = [];
  for (const { path, file } of dropped.toSorted((a, b) => a.path.length - b.path.length)) {
    if (path.length > DEEPEST || path.some(isClutter)) continue;
    const isBelowBots =
      path.length === DEEPEST && found.some((other) => other.path.length === 2 && other.path[0] === path[0]);
    const fault = isBelowBots ? "it is in a folder inside a folder of bots." : faultInFile(file.name, file.size);
    const text = fault ? undefined : await readTypedFile(file, LEAGUE_LIMITS.sourceBytes);
    const entrant = text?.ok ? entrantOfFile(game, file.name, text.value) : text;
    if (entrant?.ok) found.push({ path, entrant: entrant.value });
    else skipped.push(`${path.join("/")}: ${entrant?.error ?? fault}`);
  }
  const entrants = found.map(({ path, entrant }) => {
    const file = path.join("/");
    const folder = path.slice(0, -1).join("/");
    const isAlone = found.filter((other) => other.path.slice(0, -1).join("/") === folder).length === 1;
    if (path.length > 1 && isAlone) return { ...entrant, file, name: path[path.length - 2] };
    return { ...entrant, file, name: path.length < DEEPEST ? entrant.name : `${path[1]}/${entrant.name}` };
  });
  return { entrants, skipped };
}
