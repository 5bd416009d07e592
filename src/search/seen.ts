import { finish, type Job } from "./job";
import { NONE, type Nodes } from "./nodes";
import type { State } from "./problem";

const NODES_PER_SLICE = 32_768;

/** Finds the best node so far for a state: an open-addressed hash table of node numbers, kept about half full. */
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

  get isCrowded(): boolean {
    return this.nodes.size * 2 > this.slots.length;
  }

  set(state: State, node: number): void {
    this.slots[this.slotOf(state)] = node;
    // The search grows the table between expansions. Only a node with very many children gets this far.
    if (this.nodes.size * 4 > this.slots.length * 3) finish(this.grow());
  }

  /** A job, because with millions of nodes it would hold up a stop. */
  *grow(): Job<void, void> {
    this.slots = new Int32Array(this.slots.length * 2).fill(NONE);
    // In order of age, so that a later and cheaper node again replaces an earlier one.
    for (let from = 0; from < this.nodes.size; from += NODES_PER_SLICE) {
      if (from > 0) yield;
      this.enter(from, Math.min(from + NODES_PER_SLICE, this.nodes.size));
    }
  }

  private enter(from: number, to: number): void {
    for (let node = from; node < to; node++) this.slots[this.slotOf(this.nodes.read(node, this.scratch))] = node;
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
