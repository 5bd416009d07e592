// Where the solver's tables are kept, and how they are read.
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type FiledRecipe, fileNameOf, LARGE, SMALL } from "../../games/puzzle/patterns/recipes";
import { installTables } from "../../games/puzzle/patterns/tables";
import { suitsFiles } from "../../games/puzzle/patterns/views";
import type { Puzzle } from "../../games/puzzle/rules";

export function cacheFolder(): string {
  const { PLYGROUND_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (PLYGROUND_CACHE) return PLYGROUND_CACHE;
  if (process.platform === "win32")
    return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "plyground", "Cache");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "plyground");
  // The XDG specification says to ignore a relative path.
  return join(XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), ".cache"), "plyground");
}

/** Installs a file's tables, unless it is missing, unreadable or in any way not what the recipe makes. */
export function loadTables(recipe: FiledRecipe, folder: string): boolean {
  const path = join(folder, fileNameOf(recipe));
  try {
    return existsSync(path) && installTables(recipe, (image) => readInto(image, path));
  } catch {
    return false;
  }
}

function readInto(image: Uint8Array, path: string): void {
  const file = openSync(path, "r");
  try {
    for (let at = 0, count = 1; count > 0 && at < image.length; at += count)
      count = readSync(file, image, at, image.length - at, at);
  } finally {
    closeSync(file);
  }
}

const loaded = new Map<FiledRecipe, boolean>();

/** Gives the tuned solver the tables that it asks for, or else the best there are. Returns whether those are large. */
export function useTables(puzzle: Puzzle, wantsLarge: boolean): boolean {
  if (!suitsFiles(puzzle)) return false;
  const [small, large] = [SMALL[puzzle.rule], LARGE[puzzle.rule]];
  if (wantsLarge && !loaded.has(large)) loaded.set(large, loadTables(large, cacheFolder()));
  if (loaded.get(large)) return true;
  if (!loaded.has(small))
    loaded.set(small, loadTables(small, fileURLToPath(new URL(/* @vite-ignore */ ".", import.meta.url))));
  return false;
}
