// An order says in which sequence a group's tiles are met when the board is read row by row. Tile t, counted from 0,
// adds t! for each lower tile that comes after it, so a smaller group uses the first orders of a larger one. Each run of
// 24 orders, a word, differs only in how the first four tiles are arranged, and any move sends it to one other word.
import { range } from "../../../common/range";
import { MAX_GROUP, MAX_ORDERS } from "./layout";
import { countCells } from "./masks";

export const WORD = 24;

const FACTORIALS = [1, 1, 2, 6, 24, 120, 720, 5040];

export function wordsFor(groupSize: number): number {
  return Math.ceil(FACTORIALS[groupSize] / WORD);
}

/** What a tile adds to the order, given a mask of the tiles that come before it. */
export function orderTerm(tile: number, earlier: number): number {
  return (tile - countCells(earlier & ((1 << tile) - 1))) * FACTORIALS[tile];
}

/** A tile's move takes it from one rank in the order to another. This numbers that pair of ranks. */
export function shiftOf(cells: number, from: number, to: number): number {
  const others = cells ^ (1 << from);
  const ranks = countCells(((others & ((1 << from) - 1)) << 16) | (others & ((1 << to) - 1)));
  return (ranks >> 16) * MAX_GROUP + (ranks & 31);
}

/** The order after each shift among `size` tiles, at `shift * MAX_ORDERS + order`. */
export function shiftOrders(size: number): Uint16Array {
  const shifted = new Uint16Array(MAX_GROUP * MAX_GROUP * MAX_ORDERS);
  for (const sequence of permutations(range(size))) {
    const order = orderOf(sequence);
    for (let from = 0; from < size; from++) {
      const others = sequence.toSpliced(from, 1);
      for (let to = 0; to < size; to++) {
        shifted[(from * MAX_GROUP + to) * MAX_ORDERS + order] = orderOf(others.toSpliced(to, 0, sequence[from]));
      }
    }
  }
  return shifted;
}

function orderOf(sequence: readonly number[]): number {
  let order = 0;
  let earlier = 0;
  for (const tile of sequence) {
    order += orderTerm(tile, earlier);
    earlier |= 1 << tile;
  }
  return order;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}
