// Fills one group's table by a breadth-first search from its goal that moves 24 orders at a time (see orders.ts).
import type { Job } from "../../../search/job";
import { MAX_GROUP, MAX_ORDERS } from "./layout";
import { highestCell, maskOf } from "./masks";
import { shiftOf, WORD, wordsFor } from "./orders";
import type { Shapes } from "./shapes";

/** What each shift does to a whole word of orders. */
export interface WordMoves {
  /** At `shift * 256 + word`: `scatter << 8 |` the new word. */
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
  readonly table: Uint8Array;
  /** Two entries a word, which share a cache line: the orders that have a distance, and those that a move has reached. */
  readonly marks: Int32Array;
  /** The distance at which each shape was last reached. Moves alternate between two classes of shapes, so one will do. */
  readonly dueAt: Int8Array;
}

const SHAPES_PER_SLICE = 4096;
/** Roughly how far the search goes, for its progress. */
const DEPTH_PER_TILE = 5;

/** Sets in `table`, for each shape and order, the bit worth two of its distance from home. Yields the share done. */
export function* flood(
  neighbours: Int32Array,
  { sets, numbers, lists }: Shapes,
  { targets, scatters }: WordMoves,
  homes: readonly number[],
  blankHome: number,
  table: Uint8Array,
): Job<number, void> {
  const list = Int32Array.from(lists[homes.length]);
  const words = wordsFor(homes.length);
  const marks = new Int32Array(list.length * words * 2);
  const dueAt = new Int8Array(list.length).fill(-1);
  const goal = numbers[sets[maskOf(homes)] * 16 + blankHome];
  marks[goal * words * 2 + 1] = 1;
  dueAt[goal] = 0;
  const state: Flood = { targets, scatters, neighbours, sets, numbers, list, words, table, marks, dueAt };
  for (let distance = 0; dueAt.includes(distance); distance++) {
    for (let shape = 0; shape < list.length; shape += SHAPES_PER_SLICE) {
      spreadAll(state, shape, Math.min(list.length, shape + SHAPES_PER_SLICE), distance);
      yield Math.min(1, distance / (homes.length * DEPTH_PER_TILE));
    }
  }
}

function spreadAll(state: Flood, from: number, to: number, distance: number): void {
  for (let shape = from; shape < to; shape++) if (state.dueAt[shape] === distance) spread(state, shape, distance);
}

/** `word << 24 | orders` for each word of one shape that has new orders. */
const fresh = new Int32Array(256);

function spread(state: Flood, shape: number, distance: number): void {
  const { targets, scatters, neighbours, sets, numbers, words, table, marks, dueAt } = state;
  let active = 0;
  for (let word = 0; word < words; word++) {
    const at = shape * words + word;
    const orders = marks[at * 2 + 1] & ~marks[at * 2];
    marks[at * 2] |= orders;
    if (distance & 2) {
      table[at * 3] |= orders;
      table[at * 3 + 1] |= orders >> 8;
      table[at * 3 + 2] |= orders >> 16;
    }
    fresh[active] = (word << 24) | orders;
    active += (0 - orders) >>> 31;
  }
  if (active === 0) return;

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
        const target = targets[shift * 256 + (orders >>> 24)];
        const scatter = target >> 8;
        marks[(next * words + (target & 255)) * 2 + 1] |=
          scatters[scatter + (orders & 255)] |
          scatters[scatter + 256 + ((orders >> 8) & 255)] |
          scatters[scatter + 512 + ((orders >> 16) & 255)];
      }
    }
  }
}

export function wordMoves(shifted: Uint16Array, size: number): WordMoves {
  const targets = new Int32Array(MAX_GROUP * MAX_GROUP * 256);
  // There are 24 ways to rearrange four tiles, and each is known by where it sends bit 0.
  const scatters = new Int32Array(WORD * 768);
  for (let shift = 0; shift < size * MAX_GROUP; shift++) {
    for (let word = 0; shift % MAX_GROUP < size && word < wordsFor(size); word++) {
      const first = shift * MAX_ORDERS + word * WORD;
      const scatter = (shifted[first] % WORD) * 768;
      targets[shift * 256 + word] = (scatter << 8) | Math.floor(shifted[first] / WORD);
      if (scatters[scatter + 1] !== 0) continue;
      for (let byte = 0; byte < 3; byte++) {
        const start = scatter + byte * 256;
        for (let bits = 1; bits < 256; bits++) {
          const image = shifted[first + byte * 8 + highestCell(bits & -bits)] % WORD;
          scatters[start + bits] = scatters[start + (bits & (bits - 1))] | (1 << image);
        }
      }
    }
  }
  return { targets, scatters };
}
