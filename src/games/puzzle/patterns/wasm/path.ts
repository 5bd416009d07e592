import { BOARD, LEVELS, MOVE, NODE_SIZE, STACK } from "../layout";

/** The parent of a node at a depth. A node has no room for its address, so it is found by its board. */
export function parentOf(node: u32, depth: u32): u32 {
  const move = load<u32>(node, MOVE);
  const board = load<u64>(node, BOARD);
  const from = ((move >> 4) & 15) * 4;
  const tile = (board >> from) & 15;
  const before = board ^ (tile << from) ^ (tile << ((move & 15) * 4));
  // A level begins where the one above it ends.
  let parent = depth === 1 ? u32(STACK) : load<u32>(LEVELS + (depth - 2) * 8, 4);
  while (load<u64>(parent, BOARD) !== before) parent += NODE_SIZE;
  return parent;
}
