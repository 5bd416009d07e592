// A reading is all that a search tracks of a group, in one number: `row << 12 | order << 2 | phase`. The row is its
// set of cells times 24 (transitions.ts), and the phase is its value modulo 4 (tables.ts).
//
// The inner loop's helpers are constants, not declarations, because V8 re-checks a declared function at every call.
import { ORDER_BITS } from "./orders";
import type { Group, Tables } from "./tables";
import { LINK_COUNT } from "./transitions";

/** `word` is where the group's shape begins in `bits`. */
export const readingOf = (bits: Int32Array, word: number, row: number, order: number, parity: number): number =>
  (row << 12) | (order << 2) | (((bits[(word + (order >> 5)) | 0] >> order) & 1) << 1) | parity;

/** The reading after one of the group's tiles moves along `link`. `table` is where the group's table begins. */
export const readingAfter = (
  entries: Int32Array,
  shifted: Uint16Array,
  bits: Int32Array,
  table: number,
  reading: number,
  link: number,
): number => {
  const at = ((reading >> 12) << 1) + link;
  const entry = entries[at];
  const order = shifted[(((entry & 255) << ORDER_BITS) | (reading & 4095)) >> 2];
  return readingOf(bits, (table + entries[at + 1]) | 0, entry >> 12, order, ~reading & 1);
};

/** +1 or −1: how the group's value differs between two readings one move apart. */
export const change = (before: number, after: number): number => 2 - ((after - before) & 3);

/** The group's whole value, found by walking downhill to the goal. */
export function wholeValue(tables: Tables, { homeCells, table }: Group, start: number, startBlank: number): number {
  const { graph, bits, orders, blankHome, transitions } = tables;
  const { masks, numbers } = tables.shapes;
  let reading = start;
  let set = (reading >> 12) / LINK_COUNT;
  let blank = startBlank;
  const holdsTile = (cell: number): boolean => ((masks[set] >> cell) & 1) === 1;
  const isInRegion = (cell: number): boolean =>
    !holdsTile(cell) && numbers[set * 16 + cell] === numbers[set * 16 + blank];

  function stepDown(): void {
    for (let from = 0; from < graph.length; from++) {
      if (!holdsTile(from)) continue;
      for (const { to } of graph[from]) {
        if (!isInRegion(to)) continue;
        const link = transitions.links[from * 16 + to];
        const next = readingAfter(transitions.entries, orders.shifted, bits, table, reading, link);
        if (change(reading, next) > 0) continue;
        reading = next;
        set = (reading >> 12) / LINK_COUNT;
        blank = from;
        return;
      }
    }
    throw new Error("A pattern table has no way down to its goal.");
  }

  let value = 0;
  for (; masks[set] !== homeCells || (reading & 4095) >> 2 !== 0 || !isInRegion(blankHome); value++) stepDown();
  return value;
}
