// A set of cells is a 16-bit mask.
import type { MoveGraph } from "../rules";

export function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

export function neighbourMasks(graph: MoveGraph): Int32Array {
  return Int32Array.from(graph, (moves) => maskOf(moves.map(({ to }) => to)));
}

export function highestCell(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** Counts the cells of two masks at once, one in each half of a word. The counts come back in the same halves. */
export function countCells(masks: number): number {
  const pairs = (masks - ((masks >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f0f0f;
  return (bytes + (bytes >> 8)) & 0x001f001f;
}
