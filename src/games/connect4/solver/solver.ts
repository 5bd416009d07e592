// Perfect play at four in a row. A score is for the player to move: 22 less the winner's stones at the end, or 0.
import { instantiate } from "../../../common/wasm";
import type { Job } from "../../../search/job";
import type { Position, Solution, Solver } from "../../twoPlayer/game";
import { CELLS } from "../grid";
import { gridOf } from "../rules";
import { BOOKMARKS, EARLY_TABLE, MOVES, PAUSED } from "./layout";
import { WASM } from "./wasmBytes";

interface Engine {
  setEarlyTableBits(bits: number): void;
  test(own: bigint, all: bigint, bar: number, nodes: number): number;
  unusedNodes(): number;
}

const NODES_PER_SLICE = 30_000;

/** As `wasm/engine.ts` describes them. */
function bitsOf(position: Position): [own: bigint, all: bigint] {
  let [own, all] = [0n, 0n];
  for (const column of position) {
    own ^= all;
    all |= all + (1n << BigInt(7 * (Number(column) - 1)));
  }
  return [own, all];
}

/** Its jobs can take turns. Each one's progress is the nodes of its last slice. */
export class FourSolver implements Solver {
  private readonly engine: Engine;
  private readonly memory: Uint8Array;

  /** A larger table pays only in the first moves of a game. */
  constructor(tableBits = 20) {
    const { exports, buffer } = instantiate<Engine>(WASM, EARLY_TABLE + (8 << tableBits));
    this.engine = exports;
    this.engine.setEarlyTableBits(tableBits);
    this.memory = new Uint8Array(buffer);
  }

  /** After this, the nodes that a search takes do not depend on earlier ones. */
  forget(): void {
    this.memory.fill(0);
  }

  /** A bound on the score: a lower one if it is above `bar`, and otherwise an upper one. */
  *bound(position: Position, bar: number): Job<number, number> {
    if (gridOf(position).winner) return -((CELLS + 2 - position.length) >> 1);
    const [own, all] = bitsOf(position);
    for (;;) {
      const bound = this.engine.test(own, all, bar, NODES_PER_SLICE);
      const bookmarks = bound === PAUSED ? this.memory.slice(BOOKMARKS, MOVES) : undefined;
      yield NODES_PER_SLICE - this.engine.unusedNodes();
      if (!bookmarks) return bound;
      this.memory.set(bookmarks, BOOKMARKS);
    }
  }

  *outcome(position: Position): Job<number, number> {
    const bound = yield* this.bound(position, 0);
    if (bound !== 0) return Math.sign(bound);
    return (yield* this.bound(position, -1)) < 0 ? -1 : 0;
  }

  *solve(position: Position): Job<number, Solution> {
    const left = CELLS - position.length;
    let [lowest, highest] = [-((left + 2) >> 1), (left + 1) >> 1];
    while (lowest < highest) {
      // A bar far from 0 asks about a quick win, which is cheap to settle. So the range closes in from its ends.
      const middle = (lowest + highest) >> 1;
      const bar = middle <= 0 ? Math.min(middle, Math.trunc(lowest / 2)) : Math.max(middle, Math.trunc(highest / 2));
      const bound = yield* this.bound(position, bar);
      if (bound > bar) lowest = bound;
      else highest = bound;
    }
    if (lowest === 0) return { score: 0, moves: left };
    const xWins = lowest > 0 === (position.length % 2 === 0);
    return { score: lowest, moves: 2 * (22 - Math.abs(lowest)) - Number(xWins) - position.length };
  }
}
