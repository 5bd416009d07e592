import { fileNameOf, SMALL } from "../games/puzzle/patterns/recipes";
import { installTables } from "../games/puzzle/patterns/tables";
import { suitsFiles } from "../games/puzzle/patterns/views";
import type { Puzzle, Rule } from "../games/puzzle/rules";

const asked = new Set<Rule>();

/** Nothing waits for this. Until the tables arrive, or if they never do, the solver builds slower ones of its own. */
export async function fetchTables(puzzle: Puzzle): Promise<void> {
  const { rule } = puzzle;
  if (asked.has(rule) || !suitsFiles(puzzle)) return;
  asked.add(rule);
  try {
    const url = new URL(/* @vite-ignore */ fileNameOf(SMALL[rule]), import.meta.url);
    const response = await (navigator.onLine ? fetch(url) : caches.match(url));
    if (!response) throw new Error("They were never fetched.");
    const packed = await response.blob();
    const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    installTables(SMALL[rule], (image) => image.set(new Uint8Array(bytes)));
  } catch {
    // Only being offline is worth another try.
    if (!navigator.onLine) asked.delete(rule);
  }
}
