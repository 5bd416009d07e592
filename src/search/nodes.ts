import { doubled } from "./grow";
import type { State } from "./problem";

export const NONE = -1;

/** Search nodes as parallel typed arrays, numbered in the order of their making. */
export class Nodes {
  size = 0;
  parents = new Int32Array(64);
  depths = new Int32Array(64);
  estimates = new Float64Array(64);
  private costs?: Float64Array;
  private moves: Uint8Array | Int32Array;
  private states: Int32Array;

  constructor(
    private readonly words: number,
    hasCosts = false,
  ) {
    this.states = new Int32Array(64 * words);
    this.costs = hasCosts ? new Float64Array(64) : undefined;
    this.moves = hasCosts ? new Int32Array(64) : new Uint8Array(64);
  }

  get bytes(): number {
    return this.size * ((this.costs ? 28 : 17) + 4 * this.words);
  }

  g(node: number): number {
    return this.costs ? this.costs[node] : this.depths[node];
  }

  add(state: State, parent: number, move: number, estimate: number, g: number): number {
    if (this.size === this.parents.length) {
      this.parents = doubled(this.parents);
      this.depths = doubled(this.depths);
      this.estimates = doubled(this.estimates);
      this.costs &&= doubled(this.costs);
      this.moves = doubled(this.moves);
      this.states = doubled(this.states);
    }
    const node = this.size++;
    for (let word = 0; word < this.words; word++) this.states[node * this.words + word] = state[word];
    this.parents[node] = parent;
    this.depths[node] = parent === NONE ? 0 : this.depths[parent] + 1;
    this.estimates[node] = estimate;
    this.moves[node] = move;
    if (this.costs) this.costs[node] = g;
    return node;
  }

  read(node: number, into: State): State {
    for (let word = 0; word < this.words; word++) into[word] = this.states[node * this.words + word];
    return into;
  }

  holds(node: number, state: State): boolean {
    for (let word = 0; word < this.words; word++) {
      if (this.states[node * this.words + word] !== state[word]) return false;
    }
    return true;
  }

  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; this.parents[at] !== NONE; at = this.parents[at]) path.push(this.moves[at]);
    return path.reverse();
  }
}
