// Entrants from files and folders, named as the command names them.
import { type Entrant, fileSettingOf, type GameDescriptor } from "../../games/descriptor";
import { GAMES } from "../../games/table";
import { isClutter } from "../../league/handIns/fileNames";
import { readHandIns, type Skipped, toldApart } from "../../league/handIns/handIns";
import { type Given, HAND_IN_LIMITS, TOO_MANY_FILES } from "../../league/handIns/unpack";
import { LEAGUE_LIMITS } from "../../league/league";
import { readSource } from "../../views/readSource";

/** `path` ends in the file's own name. */
export interface Dropped {
  readonly path: readonly string[];
  readonly file: File;
}

export function fromInput(files: readonly File[]): Dropped[] {
  return files.map((file) => ({ file, path: (file.webkitRelativePath || file.name).split("/") }));
}

async function filesIn(entry: FileSystemEntry, above: readonly string[] = []): Promise<Dropped[]> {
  const path = [...above, entry.name];
  if (entry.isFile)
    return [{ path, file: await new Promise((found, failed) => (entry as FileSystemFileEntry).file(found, failed)) }];
  if (path.length > HAND_IN_LIMITS.depth || isClutter(entry.name)) return [];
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

export interface DroppedRules {
  readonly from: Dropped;
  readonly game: string;
  readonly setting: string;
  readonly value: string;
}

/** The first file of rules that was dropped by itself. One in a folder may be a student's copy. */
export async function findRules(dropped: readonly Dropped[]): Promise<DroppedRules | undefined> {
  for (const from of dropped.slice(0, HAND_IN_LIMITS.files).filter(({ path }) => path.length === 1)) {
    const source = await readSource(from.file);
    for (const game of GAMES) {
      const setting = fileSettingOf(game);
      const value = source.ok && setting?.file.fits(source.value) ? setting.file.valueOf(source.value) : undefined;
      if (setting && value?.ok) return { from, game: game.name, setting: setting.name, value: value.value };
    }
  }
  return undefined;
}

/** Several things at once are read as if they lay in one folder. */
export async function readEntrants(
  game: GameDescriptor,
  dropped: readonly Dropped[],
): Promise<{ entrants: Entrant[]; skipped: Skipped[] }> {
  const wanted = dropped.filter(({ path }) => !path.some(isClutter));
  const above = new Set(wanted.map(({ path }) => path[0])).size > 1 ? [""] : [];
  if (wanted.length > HAND_IN_LIMITS.files)
    return { entrants: [], skipped: [{ path: wanted[0].path[0], reason: TOO_MANY_FILES }] };
  const given = wanted.map(
    ({ path, file }): Given => ({
      path: [...above, ...path],
      size: file.size,
      read: () =>
        file.arrayBuffer().then(
          (bytes) => new Uint8Array(bytes),
          () => Promise.reject(new Error("the browser could not read it")),
        ),
    }),
  );
  const { entered, skipped } = await readHandIns(game, given);
  return {
    entrants: entered.length > LEAGUE_LIMITS.entrants ? entered.map(({ entrant }) => entrant) : toldApart(entered),
    skipped: skipped.map(({ path, reason }) => ({ path: path.slice(above.length), reason })),
  };
}
