// The tuned solver's depth-first pass, in AssemblyScript. layout.ts describes its memory.
//
// A look-up in a table waits on memory, and whether a node lives is a branch that no processor can predict. So the pass
// expands a batch of nodes of one depth at a time (batch.ts). Every level keeps the order of moves, so the solution that
// it finds is the one that a plain depth-first search would find.
import { DEPTH, EXHAUSTED, EXPANDED, LEVELS, NODE_SIZE, NODES, PAUSED, SOLVED } from "../layout";
import { BATCH, fetchOrders, gatherMoves, keepPromising, lookUp, moveReadings, placeBits } from "./batch";

export { fold } from "./checksum";
export { parentOf } from "./path";
export { wholeValue, withPhase } from "./reading";
export { spreadViews } from "./views";

/** Goes on with a pass until it has made `quota` nodes. Once it is solved, the deepest level begins with the goal. */
export function advance(bound: u32, quota: u32): u32 {
  let depth = load<u32>(DEPTH);
  let nodes: u32 = 0;
  let expanded: u32 = 0;
  let ending = PAUSED;
  while (ending === PAUSED && nodes < quota) {
    const level = LEVELS + depth * 8;
    const next = load<u32>(level);
    const end = load<u32>(level, 4);
    if (next === end) {
      if (depth === 0) ending = EXHAUSTED;
      else depth--;
    } else if (depth === bound) {
      // No slack is negative, so with no moves left every estimate is 0.
      ending = SOLVED;
    } else {
      const last = min(end, next + BATCH * NODE_SIZE);
      const count = gatherMoves(next, last);
      moveReadings(count);
      fetchOrders(count);
      placeBits(count);
      lookUp(count);
      store<u32>(level, last);
      store<u32>(level, end, 8);
      store<u32>(level, keepPromising(count, end), 12);
      depth++;
      nodes += count;
      expanded += (last - next) / NODE_SIZE;
    }
  }
  store<u32>(DEPTH, depth);
  store<u32>(NODES, nodes);
  store<u32>(EXPANDED, expanded);
  return ending;
}
