import { NONE, type Nodes } from "./nodes";
import type { State } from "./problem";

/** Finds the best node so far for a state: an open-addressed hash table of node numbers, at most half full. */
export class Seen {
  private slots = new Int32Array(128).fill(NONE);
  private readonly scratch: State;

  constructor(
    private readonly nodes: Nodes,
    words: number,
  ) {
    this.scratch = new Int32Array(words);
  }

  get bytes(): number {
    return this.slots.byteLength;
  }

  get(state: State): number {
    return this.slots[this.slotOf(state)];
  }

  set(state: State, node: number): void {
    this.slots[this.slotOf(state)] = node;
    if (this.nodes.size * 2 <= this.slots.length) return;
    // In order of age, so that a later and cheaper node again replaces an earlier one.
    this.slots = new Int32Array(this.slots.length * 2).fill(NONE);
    for (let old = 0; old < this.nodes.size; old++) this.slots[this.slotOf(this.nodes.read(old, this.scratch))] = old;
  }

  private slotOf(state: State): number {
    let hash = 0;
    for (let word = 0; word < state.length; word++) {
      hash = Math.imul(hash ^ state[word], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    }
    const mask = this.slots.length - 1;
    let slot = (hash ^ (hash >>> 13)) & mask;
    while (this.slots[slot] !== NONE && !this.nodes.holds(this.slots[slot], state)) slot = (slot + 1) & mask;
    return slot;
  }
}
