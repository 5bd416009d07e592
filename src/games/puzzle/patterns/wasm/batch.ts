// The stages that turn a batch of nodes into their children. Each is a short loop with no branch in it, so that the
// look-ups of many children overlap, and each works on all four views at once. reading.ts has the same steps for one.
import { BOARD, MAX_GROUP, MAX_ORDERS, MOVE, MOVES, NODE_SIZE, READINGS, SHAPES, SHIFTED, SLACKS } from "../layout";
import { BEFORE, BLANK, ENDS, FIRST_BIT, LINK_SIZE, MEMBERSHIP, SHAPE_BITS, TILE_SIZE, VIEWS_END } from "./views";

/** The most nodes that are expanded together. What a batch does beyond the solution is wasted. */
export const BATCH = 64;

// A word for each child.
const PARENTS = VIEWS_END;
const CHILD_MOVES = PARENTS + BATCH * 16;
// A record of 64 bytes for each child: three vectors, the tile that moved, and a byte of the table for each view.
const OLD_READINGS = CHILD_MOVES + BATCH * 16;
const NEW_READINGS = OLD_READINGS + 16;
const BITS = OLD_READINGS + 32;
const TILE = OLD_READINGS + 48;
const FOUND = OLD_READINGS + 52;
// Two more vectors for each child: where its orders and its shapes are found, and then what is found there.
const NEW_ORDERS = OLD_READINGS + BATCH * 256;
const NEW_SHAPES = NEW_ORDERS + 16;

/** Copies four moves for every parent, and keeps as many as it has. Returns the count of children. */
export function gatherMoves(first: u32, end: u32): u32 {
  let count: u32 = 0;
  for (let parent = first; parent < end; parent += NODE_SIZE) {
    const move = load<u32>(parent, MOVE);
    v128.store(count * 4, v128.load((move >> 11) * 4, MOVES), CHILD_MOVES);
    v128.store(count * 4, i32x4.splat(parent), PARENTS);
    count += (move >> 8) & 7;
  }
  return count;
}

/** Begins the reading of the group whose tile moves, supposing that its value rises. */
export function moveReadings(count: u32): void {
  const rankWeights = i32x4.splat(MAX_GROUP | (1 << 16));
  const orderCount = i32x4.splat(MAX_ORDERS);
  const orderMask = i32x4.splat(0x3fff);
  const one = i32x4.splat(1);
  const three = i32x4.splat(3);
  for (let word: u32 = 0; word < count * 4; word += 4) {
    const parent = load<u32>(word, PARENTS);
    const move = load<u32>(word, CHILD_MOVES);
    const tile = (u32(load<u64>(parent, BOARD) >> ((move & 15) * 4)) & 15) * TILE_SIZE;
    const link = (move & 255) * LINK_SIZE;
    const old = v128.or(
      v128.or(
        v128.and(v128.load(parent, READINGS), v128.load(tile, MEMBERSHIP)),
        v128.and(v128.load(parent, READINGS + 16), v128.load(tile, MEMBERSHIP + 16)),
      ),
      v128.and(v128.load(parent, READINGS + 32), v128.load(tile, MEMBERSHIP + 32)),
    );

    const cellsTwice = v128.shuffle<u16>(old, old, 1, 1, 3, 3, 5, 5, 7, 7);
    const ranks = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.and(cellsTwice, v128.load(link, BEFORE))));
    const shift = i32x4.mul(i32x4.dot_i16x8_s(ranks, rankWeights), orderCount);
    const orderAt = i32x4.shl(i32x4.add(shift, v128.and(i32x4.shr_u(old, 2), orderMask)), 1);
    const cells = v128.xor(i32x4.shr_u(old, 16), v128.load(link, ENDS));
    const shapeAt = i32x4.shl(i32x4.add(i32x4.shl(cells, 4), v128.load(link, BLANK)), 1);

    const child = word * 16;
    v128.store(child, old, OLD_READINGS);
    v128.store(child, v128.or(i32x4.shl(cells, 16), v128.and(i32x4.add(old, one), three)), NEW_READINGS);
    v128.store(word * 8, orderAt, NEW_ORDERS);
    v128.store(word * 8, shapeAt, NEW_SHAPES);
    store<u32>(child, tile, TILE);
  }
}

/** These tables are small, but the large ones push them out of the cache. */
export function fetchOrders(count: u32): void {
  for (let at: u32 = 0; at < count * 32; at += 32) {
    store<u32>(at, load<u16>(load<u32>(at, NEW_ORDERS), SHIFTED), NEW_ORDERS);
    store<u32>(at, load<u16>(load<u32>(at, NEW_ORDERS + 4), SHIFTED), NEW_ORDERS + 4);
    store<u32>(at, load<u16>(load<u32>(at, NEW_ORDERS + 8), SHIFTED), NEW_ORDERS + 8);
    store<u32>(at, load<u16>(load<u32>(at, NEW_ORDERS + 12), SHIFTED), NEW_ORDERS + 12);
    store<u32>(at, load<u16>(load<u32>(at, NEW_SHAPES), SHAPES), NEW_SHAPES);
    store<u32>(at, load<u16>(load<u32>(at, NEW_SHAPES + 4), SHAPES), NEW_SHAPES + 4);
    store<u32>(at, load<u16>(load<u32>(at, NEW_SHAPES + 8), SHAPES), NEW_SHAPES + 8);
    store<u32>(at, load<u16>(load<u32>(at, NEW_SHAPES + 12), SHAPES), NEW_SHAPES + 12);
  }
}

/** Completes the new readings, and works out where their bits are. */
export function placeBits(count: u32): void {
  for (let child: u32 = 0; child < count * 64; child += 64) {
    const tile = load<u32>(child, TILE);
    const order = v128.load(child / 2, NEW_ORDERS);
    const row = i32x4.mul(v128.load(child / 2, NEW_SHAPES), v128.load(tile, SHAPE_BITS));
    v128.store(child, v128.or(v128.load(child, NEW_READINGS), i32x4.shl(order, 2)), NEW_READINGS);
    v128.store(child, i32x4.add(i32x4.add(v128.load(tile, FIRST_BIT), row), order), BITS);
  }
}

/** The look-ups that miss the cache, with nothing else between them. */
export function lookUp(count: u32): void {
  for (let child: u32 = 0; child < count * 64; child += 64) {
    store<u8>(child, load<u8>(load<u32>(child, BITS) >> 3), FOUND);
    store<u8>(child, load<u8>(load<u32>(child, BITS + 4) >> 3), FOUND + 1);
    store<u8>(child, load<u8>(load<u32>(child, BITS + 8) >> 3), FOUND + 2);
    store<u8>(child, load<u8>(load<u32>(child, BITS + 12) >> 3), FOUND + 3);
  }
}

/** Writes each child as a node, and over the last one if that had no slack left in some view. Returns their end. */
export function keepPromising(count: u32, first: u32): u32 {
  const powersOfTwo = i32x4(0x08040201, 0x80402010, 0, 0);
  const zero = i32x4.splat(0);
  const two = i32x4.splat(2);
  const seven = i32x4.splat(7);
  let node = first;
  for (let word: u32 = 0; word < count * 4; word += 4) {
    const child = word * 16;
    const parent = load<u32>(word, PARENTS);
    const move = load<u32>(word, CHILD_MOVES);
    const tile = load<u32>(child, TILE);

    const bit = i8x16.swizzle(powersOfTwo, v128.and(v128.load(child, BITS), seven));
    const isClear = i32x4.eq(v128.and(i32x4.extend_low_i16x8_u(v128.load8x8_u(child, FOUND)), bit), zero);
    const supposed = v128.load(child, NEW_READINGS);
    // 2 where the table agrees that the value rose, which is also what that costs in slack.
    const rose = v128.and(v128.xor(supposed, isClear), two);
    const change = v128.xor(v128.xor(supposed, v128.xor(rose, two)), v128.load(child, OLD_READINGS));
    const spent = v128.shuffle<u8>(rose, rose, 0, 4, 8, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    const slacks = load<u32>(parent, SLACKS) - i32x4.extract_lane(spent, 0);

    v128.store(node, v128.xor(v128.load(parent, READINGS), v128.and(change, v128.load(tile, MEMBERSHIP))), READINGS);
    v128.store(
      node,
      v128.xor(v128.load(parent, READINGS + 16), v128.and(change, v128.load(tile, MEMBERSHIP + 16))),
      READINGS + 16,
    );
    v128.store(
      node,
      v128.xor(v128.load(parent, READINGS + 32), v128.and(change, v128.load(tile, MEMBERSHIP + 32))),
      READINGS + 32,
    );
    const moved = u64(tile / TILE_SIZE);
    store<u64>(node, load<u64>(parent, BOARD) ^ (moved << ((move & 15) * 4)) ^ (moved << ((move >> 2) & 60)), BOARD);
    store<u32>(node, slacks, SLACKS);
    store<u32>(node, move, MOVE);
    node += u32((slacks & 0x80808080) === 0) * NODE_SIZE;
  }
  return node;
}
