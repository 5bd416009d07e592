// The solver's inner loop, in AssemblyScript. `../solver.ts` drives it.
//
// A set of cells is 49 bits: seven for each column from the left, the bottom cell first. The seventh is always clear,
// so that no line runs on into the next column. A position is the stones of the player to move, and all the stones.
// A score is for the player to move: 22 less the winner's stones at the end, or 0 for a draw.
// biome-ignore-all lint/correctness/noPrecisionLoss: AssemblyScript reads a literal as 64 exact bits.

import { BOOKMARKS, EARLY_TABLE, LATE_TABLE, LATE_TABLE_BITS, MOVES, PAUSED, THREATS } from "../layout";

const BOTTOM: u64 = 0x40810204081;
const BOARD: u64 = BOTTOM * 63;
/** Most nodes are late in the game and cheap. A table of their own, which fits the processor's cache, halves the time. */
const LATE_STONES = 24;
/** Where each column begins, a byte each, from the middle outwards. */
const MIDDLE_FIRST: u64 = 0x2a0023071c0e15;

let earlyShift: u64 = 0;
let nodesLeft = 0;

/** The empty cells on which these stones would make four. */
function threatsOf(stones: u64, all: u64): u64 {
  const upright = (stones << 1) & (stones << 2) & (stones << 3);
  return (upright | gapsAlong(stones, 7) | gapsAlong(stones, 6) | gapsAlong(stones, 8)) & (BOARD ^ all);
}

function gapsAlong(stones: u64, step: u64): u64 {
  const before = stones << step;
  const after = stones >> step;
  const pairs = stones & before;
  return (
    ((pairs << step) & ((stones << (3 * step)) | after)) | ((pairs >> (2 * step)) & ((stones >> (3 * step)) | before))
  );
}

/**
 * Is the score above `bar`? If so it returns a lower bound that is, and otherwise an upper bound that is not. The player
 * to move cannot win at once. `dangers` are the opponent's threats.
 */
function search(own: u64, all: u64, dangers: u64, stones: i32, bar: i32): i32 {
  let open = (all + BOTTOM) & BOARD;
  const forced = open & dangers;
  if (forced) open = forced & (forced - 1) ? 0 : forced;
  open &= ~(dangers >> 1);
  if (!open) return -((42 - stones) >> 1);
  if (stones >= 40) return 0;

  let lowest = -((40 - stones) >> 1);
  let highest = (41 - stones) >> 1;
  if (lowest > bar) return lowest;
  if (highest <= bar) return highest;

  // With one move there is nothing to order, and the next position's entry will do for this one.
  if (!(open & (open - 1))) {
    const reply = search(own ^ all, all | open, threatsOf(own | open, all | open), stones + 1, -bar - 1);
    return reply === PAUSED ? PAUSED : -reply;
  }

  // An entry is the key plus one, and then a lower and an upper bound of six bits each.
  const key = own + all;
  const hash = key * 0x9e3779b97f4a7c15;
  const slot =
    stones >= LATE_STONES
      ? LATE_TABLE + (usize(hash >> (64 - LATE_TABLE_BITS)) << 3)
      : EARLY_TABLE + (usize(hash >> earlyShift) << 3);
  const entry = load<u64>(slot);
  if (entry >> 12 === key + 1) {
    lowest = (i32(entry >> 6) & 63) - 32;
    highest = (i32(entry) & 63) - 32;
    if (lowest > bar) return lowest;
    if (highest <= bar) return highest;
  }
  if (--nodesLeft < 0) return PAUSED;

  // The moves that make most threats go first, and then those nearest the middle. A move's top byte counts its threats.
  const frame = usize(stones) << 6;
  let count: usize = 0;
  for (let rank: u64 = 0; rank < 7; rank++) {
    const move = open & (u64(63) << ((MIDDLE_FIRST >> (rank << 3)) & 63));
    if (!move) continue;
    const threats = threatsOf(own | move, all | move);
    const made = popcnt(threats);
    let at = frame + (count++ << 3);
    for (; at > frame && load<u64>(at - 8, MOVES) >> 56 < made; at -= 8) {
      store<u64>(at, load<u64>(at - 8, MOVES), MOVES);
      store<u64>(at, load<u64>(at - 8, THREATS), THREATS);
    }
    store<u64>(at, move | (made << 56), MOVES);
    store<u64>(at, threats, THREATS);
  }

  let tried: usize = 0;
  let best = -32;
  if (load<u64>(frame, BOOKMARKS) === key + 1 && load<i32>(frame, BOOKMARKS + 8) === bar) {
    tried = load<u32>(frame, BOOKMARKS + 12);
    best = load<i32>(frame, BOOKMARKS + 16);
  }
  for (; tried < count && best <= bar; tried++) {
    const at = frame + (tried << 3);
    const reply = search(own ^ all, all | (load<u64>(at, MOVES) & BOARD), load<u64>(at, THREATS), stones + 1, -bar - 1);
    if (reply === PAUSED) {
      store<u64>(frame, key + 1, BOOKMARKS);
      store<i32>(frame, bar, BOOKMARKS + 8);
      store<u32>(frame, u32(tried), BOOKMARKS + 12);
      store<i32>(frame, best, BOOKMARKS + 16);
      return PAUSED;
    }
    best = max(best, -reply);
  }
  if (best > bar) lowest = best;
  else highest = best;
  store<u64>(slot, ((key + 1) << 12) | u64(((lowest + 32) << 6) | (highest + 32)));
  return best;
}

export function setEarlyTableBits(bits: i32): void {
  earlyShift = 64 - bits;
}

export function unusedNodes(): i32 {
  return max(0, nodesLeft);
}

/** As `search`, for any position in which nobody has won. It pauses after so many nodes, and goes on when it is asked again. */
export function test(own: u64, all: u64, bar: i32, nodes: i32): i32 {
  const stones = i32(popcnt(all));
  nodesLeft = nodes;
  if (stones === 42) return 0;
  if (threatsOf(own, all) & (all + BOTTOM)) return (43 - stones) >> 1;
  return search(own, all, threatsOf(own ^ all, all), stones, bar);
}
