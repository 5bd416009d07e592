// The tuned solver's depth-first pass. It allocates nothing, and reads three tables for each view of a node.
//
// It works on arrays that are constants of this module, since V8 then compiles their addresses and lengths into the
// code. Each slice copies its pass in and out, and the tables in when they change, so searches can still take turns.
import { END_OF_MOVES } from "./pruning";
import { change, readingAfter } from "./reading";
import type { Tables } from "./tables";

// A pass's memory opens with the tile on each cell, where the blank's own entry is stale. These parts follow.
/** By `tile * 4 + view`: where the reading of the tile's group is kept. The start of its table comes next. */
export const SLOTS = 16;
export const READINGS = 80;
/** By `link * 2 + view`: the link as that view sees it. */
export const LINKS = 104;
/** A frame for each move made: where the list of moves goes on, the blank's old cell, the old slack and readings. */
export const STACK = 200;
export const FRAME = 8;
export const MEMORY_SIZE = 1224;

/** Where a pass stands between slices. */
export interface Pass {
  readonly memory: Int32Array;
  readonly hasThirdView: boolean;
  top: number;
  cursor: number;
  blank: number;
  /** The moves that the bound still allows. */
  left: number;
  /** For each view, a byte: 128 + `left` − the view's estimate. */
  slack: number;
  nodes: number;
  expanded: number;
}

const memory = new Int32Array(MEMORY_SIZE);
const moves = new Int32Array(1 << 15);
const entries = new Int32Array(1 << 20);
const shifted = new Uint16Array(1 << 16);
const bits = new Int32Array(1 << 22);
let loaded: Tables | undefined;

/** Goes on with a pass for up to `quota` nodes. */
export function advance(tables: Tables, pass: Pass, quota: number): "solved" | "exhausted" | "paused" {
  if (loaded !== tables) {
    moves.set(tables.pruning.moves);
    entries.set(tables.transitions.entries);
    shifted.set(tables.orders.shifted);
    bits.set(tables.bits);
    loaded = tables;
  }
  memory.set(pass.memory);
  const nodes = descend(pass, quota);
  pass.memory.set(memory);
  pass.nodes += nodes;
  if (pass.left === 0) return "solved";
  return nodes < quota ? "exhausted" : "paused";
}

function descend(pass: Pass, quota: number): number {
  const { hasThirdView } = pass;
  let top = pass.top | 0;
  let cursor = pass.cursor | 0;
  let blank = pass.blank | 0;
  let slack = pass.slack | 0;
  let left = pass.left | 0;
  let nodes = 0;
  let expanded = 0;

  while (nodes < quota) {
    const move = moves[cursor++];
    if (move === END_OF_MOVES) {
      if (top === STACK) break;
      // Take the last move back.
      top -= FRAME;
      const from = memory[top + 1];
      const tile = memory[from];
      memory[blank] = tile;
      blank = from;
      cursor = memory[top];
      slack = memory[top + 2];
      memory[memory[SLOTS + (tile << 2)]] = memory[top + 3];
      memory[memory[SLOTS + 1 + (tile << 2)]] = memory[top + 4];
      if (hasThirdView) memory[memory[SLOTS + 2 + (tile << 2)]] = memory[top + 5];
      left++;
      continue;
    }

    // A move towards home keeps a view's slack, and a move away costs two. With none left, the move is ruled out.
    nodes++;
    const tile = memory[move & 15];
    const slots = SLOTS + ((tile & 15) << 2);
    const links = LINKS + ((move >> 3) & 126);

    const slot0 = memory[slots] & 255;
    const old0 = memory[slot0];
    const new0 = readingAfter(entries, shifted, bits, memory[slot0 + 1], old0, memory[links] & 63);
    let next = slack - 1 - change(old0, new0);
    if ((next & 0x80) === 0) continue;

    const slot1 = memory[slots + 1] & 255;
    const old1 = memory[slot1];
    const new1 = readingAfter(entries, shifted, bits, memory[slot1 + 1], old1, memory[links + 1] & 63);
    next -= (1 + change(old1, new1)) << 8;
    if ((next & 0x8000) === 0) continue;

    if (hasThirdView) {
      const slot2 = memory[slots + 2] & 255;
      const old2 = memory[slot2];
      const new2 = readingAfter(entries, shifted, bits, memory[slot2 + 1], old2, memory[links + 2] & 63);
      next -= (1 + change(old2, new2)) << 16;
      if ((next & 0x800000) === 0) continue;
      memory[top + 5] = old2;
      memory[slot2] = new2;
    }

    // No view rules the move out: make it.
    memory[top] = cursor;
    memory[top + 1] = blank;
    memory[top + 2] = slack;
    memory[top + 3] = old0;
    memory[top + 4] = old1;
    memory[slot0] = new0;
    memory[slot1] = new1;
    memory[blank] = tile;
    top += FRAME;
    blank = move & 15;
    cursor = move >> 10;
    slack = next;
    expanded++;
    // No slack is negative, so with no moves left every estimate is 0: this is the goal.
    if (--left === 0) break;
  }

  pass.top = top;
  pass.cursor = cursor;
  pass.blank = blank;
  pass.slack = slack;
  pass.left = left;
  pass.expanded += expanded;
  return nodes;
}
