// An order says in which sequence a group's tiles are met when the board is read row by row. Its number is
// `word * 32 + bit`: the word says where the fifth and sixth tiles come (30 ways), the bit how the first four are
// arranged (24 ways). So a 32-bit word of a table holds 24 orders, and any move sends all of them to one other word.
// A group of fewer than six tiles has the missing ones come last, and so needs only the first few words.
import { range } from "../../range";
import { countCells } from "./masks";

export const ORDER_BITS = 10;
export const MAX_GROUP = 6;

export interface Orders {
  /** An order's number, by its sequence of tiles read as digits in base `MAX_GROUP`. */
  readonly numbers: Uint16Array;
  /** The order after a shift, at `shift << ORDER_BITS | order`. */
  readonly shifted: Uint16Array;
}

export function wordsFor(groupSize: number): number {
  return groupSize === 6 ? 30 : groupSize === 5 ? 5 : 1;
}

/** A tile's move takes it from one rank in the order to another. This numbers that pair of ranks. */
export function shiftOf(cells: number, from: number, to: number): number {
  const others = cells ^ (1 << from);
  const ranks = countCells(((others & ((1 << from) - 1)) << 16) | (others & ((1 << to) - 1)));
  return (ranks >> 16) * MAX_GROUP + (ranks & 31);
}

export function numberOrders(): Orders {
  const sequences = permutations(range(MAX_GROUP));
  const arrangements = permutations(range(4)).map(digits);
  const numbers = new Uint16Array(MAX_GROUP ** MAX_GROUP);
  const orders = sequences.map((sequence) => {
    const word = (5 - sequence.indexOf(5)) * 5 + 4 - sequence.filter((tile) => tile < 5).indexOf(4);
    const order = word * 32 + arrangements.indexOf(digits(sequence.filter((tile) => tile < 4)));
    numbers[digits(sequence)] = order;
    return order;
  });

  const shifted = new Uint16Array((MAX_GROUP * MAX_GROUP) << ORDER_BITS);
  for (let shift = 0; shift < MAX_GROUP * MAX_GROUP; shift++) {
    const from = Math.floor(shift / MAX_GROUP);
    const sources = range(MAX_GROUP)
      .toSpliced(from, 1)
      .toSpliced(shift % MAX_GROUP, 0, from);
    sequences.forEach((sequence, at) => {
      let after = 0;
      for (let rank = 0; rank < MAX_GROUP; rank++) after = after * MAX_GROUP + sequence[sources[rank]];
      shifted[(shift << ORDER_BITS) | orders[at]] = numbers[after];
    });
  }
  return { numbers, shifted };
}

function digits(sequence: readonly number[]): number {
  return sequence.reduce((number, digit) => number * MAX_GROUP + digit, 0);
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}
