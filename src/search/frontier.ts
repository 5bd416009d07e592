import { doubled } from "./grow";

/** A binary heap of node numbers in typed arrays, ordered by rank, then h, then `breakTie`, then age. */
export class Frontier {
  static readonly BYTES_PER_NODE = 16;

  size = 0;
  private ranks = new Float64Array(64);
  private hs = new Float32Array(64);
  private nodes = new Int32Array(64);

  constructor(private readonly breakTie?: (a: number, b: number) => number) {}

  push(node: number, rank: number, h: number): void {
    if (this.size + 1 === this.nodes.length) {
      this.ranks = doubled(this.ranks);
      this.hs = doubled(this.hs);
      this.nodes = doubled(this.nodes);
    }
    // The entry waits just past the heap's end while the hole that it will fill rises.
    let hole = this.size++;
    const waiting = this.size;
    this.ranks[waiting] = rank;
    this.hs[waiting] = h;
    this.nodes[waiting] = node;
    for (let parent = (hole - 1) >> 1; hole > 0 && this.precedes(waiting, parent); parent = (hole - 1) >> 1) {
      this.copy(parent, hole);
      hole = parent;
    }
    this.copy(waiting, hole);
  }

  pop(): number {
    const first = this.nodes[0];
    const waiting = --this.size;
    let hole = 0;
    for (let child = 1; child < this.size; child = 2 * hole + 1) {
      if (child + 1 < this.size && this.precedes(child + 1, child)) child++;
      if (!this.precedes(child, waiting)) break;
      this.copy(child, hole);
      hole = child;
    }
    this.copy(waiting, hole);
    return first;
  }

  /** The node that would leave next. The frontier must not be empty. */
  peek(): number {
    return this.nodes[0];
  }

  /** Drops all but the first few, and gives those that it dropped. */
  keep(count: number): number[] {
    if (this.size <= count) return [];
    const entries = this.places().map((place) => [this.nodes[place], this.ranks[place], this.hs[place]] as const);
    this.size = 0;
    for (const entry of entries.slice(0, count)) this.push(...entry);
    return entries.slice(count).map(([node]) => node);
  }

  /** The nodes in the order in which they would leave. */
  list(): number[] {
    return this.places().map((place) => this.nodes[place]);
  }

  private places(): number[] {
    const places = Array.from({ length: this.size }, (_, place) => place);
    return places.sort((a, b) => (this.precedes(a, b) ? -1 : 1));
  }

  private precedes(a: number, b: number): boolean {
    if (this.ranks[a] !== this.ranks[b]) return this.ranks[a] < this.ranks[b];
    if (this.hs[a] !== this.hs[b]) return this.hs[a] < this.hs[b];
    return (this.breakTie?.(this.nodes[a], this.nodes[b]) || this.nodes[a] - this.nodes[b]) < 0;
  }

  private copy(from: number, to: number): void {
    this.ranks[to] = this.ranks[from];
    this.hs[to] = this.hs[from];
    this.nodes[to] = this.nodes[from];
  }
}
