// Fills one group's table by a breadth-first search from its goal that moves 24 orders at a time (see orders.ts).
import type { Job } from "../../../search/job";
import { highestCell, maskOf } from "./masks";
import { MAX_GROUP, ORDER_BITS, type Orders, shiftOf, wordsFor } from "./orders";
import type { Shapes } from "./shapes";

/** What each shift does to a whole word of orders. */
export interface WordMoves {
  /** At `shift * 32 + word`: `scatter << 5 |` the new word. */
  readonly targets: Int32Array;
  /** From `scatter` on lie three tables of 256, which rearrange the word's three bytes. */
  readonly scatters: Int32Array;
}

interface Flood extends WordMoves {
  readonly neighbours: Int32Array;
  readonly sets: Uint16Array;
  readonly numbers: Uint16Array;
  readonly list: Int32Array;
  readonly words: number;
  readonly table: Int32Array;
  /** Two entries a word, which share a cache line: the orders that have a distance, and those that a move has reached. */
  readonly marks: Int32Array;
  /** The distance at which each shape was last reached. Moves alternate between two classes of shapes, so one will do. */
  readonly dueAt: Int8Array;
}

/** Sets in `table`, for each shape and order, the bit worth two of its distance from home. */
export function* flood(
  neighbours: Int32Array,
  { sets, numbers, lists }: Shapes,
  { targets, scatters }: WordMoves,
  homes: readonly number[],
  blankHome: number,
  table: Int32Array,
): Job<void, void> {
  const list = Int32Array.from(lists[homes.length]);
  const words = wordsFor(homes.length);
  const marks = new Int32Array(table.length * 2);
  const dueAt = new Int8Array(list.length).fill(-1);
  const goal = numbers[sets[maskOf(homes)] * 16 + blankHome];
  marks[goal * words * 2 + 1] = 1;
  dueAt[goal] = 0;
  const state: Flood = { targets, scatters, neighbours, sets, numbers, list, words, table, marks, dueAt };
  for (let distance = 0; spreadLevel(state, distance); distance++) yield;
}

function spreadLevel(state: Flood, distance: number): boolean {
  let grew = false;
  for (let shape = 0; shape < state.list.length; shape++) {
    if (state.dueAt[shape] === distance && spread(state, shape, distance)) grew = true;
  }
  return grew;
}

/** `word << 24 | orders` for each word of one shape that has new orders. */
const fresh = new Int32Array(32);

function spread(state: Flood, shape: number, distance: number): boolean {
  const { targets, scatters, neighbours, sets, numbers, words, table, marks, dueAt } = state;
  let active = 0;
  for (let word = 0; word < words; word++) {
    const at = shape * words + word;
    const orders = marks[at * 2 + 1] & ~marks[at * 2];
    marks[at * 2] |= orders;
    if (distance & 2) table[at] |= orders;
    fresh[active] = (word << 24) | orders;
    active += (0 - orders) >>> 31;
  }
  if (active === 0) return false;

  const cells = state.list[shape] & 0xffff;
  const region = state.list[shape] >>> 16;
  for (let tiles = cells; tiles !== 0; tiles &= tiles - 1) {
    const from = highestCell(tiles & -tiles);
    for (let exits = neighbours[from] & region; exits !== 0; exits &= exits - 1) {
      const to = highestCell(exits & -exits);
      const next = numbers[sets[cells ^ (1 << from) ^ (1 << to)] * 16 + from];
      const shift = shiftOf(cells, from, to);
      dueAt[next] = distance + 1;
      for (let index = 0; index < active; index++) {
        const orders = fresh[index];
        const target = targets[shift * 32 + (orders >> 24)];
        const scatter = target >> 5;
        marks[(next * words + (target & 31)) * 2 + 1] |=
          scatters[scatter + (orders & 255)] |
          scatters[scatter + 256 + ((orders >> 8) & 255)] |
          scatters[scatter + 512 + ((orders >> 16) & 255)];
      }
    }
  }
  return true;
}

export function wordMoves({ shifted }: Orders): WordMoves {
  const targets = new Int32Array(MAX_GROUP * MAX_GROUP * 32);
  // There are 24 ways to rearrange four tiles, and each is known by where it sends bit 0.
  const scatters = new Int32Array(24 * 768);
  for (let shift = 0; shift < MAX_GROUP * MAX_GROUP; shift++) {
    for (let word = 0; word < wordsFor(MAX_GROUP); word++) {
      const first = (shift << ORDER_BITS) | (word * 32);
      const scatter = (shifted[first] & 31) * 768;
      targets[shift * 32 + word] = (scatter << 5) | (shifted[first] >> 5);
      if (scatters[scatter + 1] !== 0) continue;
      for (let byte = 0; byte < 3; byte++) {
        const start = scatter + byte * 256;
        for (let bits = 1; bits < 256; bits++) {
          const image = shifted[first + byte * 8 + highestCell(bits & -bits)] & 31;
          scatters[start + bits] = scatters[start + (bits & (bits - 1))] | (1 << image);
        }
      }
    }
  }
  return { targets, scatters };
}
