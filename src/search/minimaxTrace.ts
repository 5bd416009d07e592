import { doubled } from "./grow";
import type { MinimaxObserver } from "./minimax";

/**
 * A whole minimax search, compact enough for half a million nodes. Nodes are numbered in the order of entry, so a
 * subtree is a run of numbers. Each node has two steps, its entry and its exit.
 */
export interface MinimaxTrace {
  readonly moves: Int32Array;
  readonly values: Float64Array;
  /** The nodes in each node's subtree, itself included. */
  readonly sizes: Int32Array;
}

export class MinimaxRecorder implements MinimaxObserver {
  private count = 0;
  private moves = new Int32Array(64);
  private values = new Float64Array(64);
  private sizes = new Int32Array(64);
  private readonly path: number[] = [];

  enter(move: number): void {
    if (this.count === this.moves.length) {
      this.moves = doubled(this.moves);
      this.values = doubled(this.values);
      this.sizes = doubled(this.sizes);
    }
    this.moves[this.count] = move;
    this.path.push(this.count++);
  }

  leave(value: number): void {
    const node = this.path.pop() ?? 0;
    this.values[node] = value;
    this.sizes[node] = this.count - node;
  }

  get trace(): MinimaxTrace {
    const { moves, values, sizes, count } = this;
    return { moves: moves.slice(0, count), values: values.slice(0, count), sizes: sizes.slice(0, count) };
  }
}

export function childrenOf({ sizes }: MinimaxTrace, node: number): number[] {
  const children: number[] = [];
  for (let child = node + 1; child < node + sizes[node]; child += sizes[child]) children.push(child);
  return children;
}

/** All earlier nodes have been entered, and all of those but the ancestors have been left. */
export function entryStep(node: number, depth: number): number {
  return 2 * node - depth;
}

export function exitStep({ sizes }: MinimaxTrace, node: number, depth: number): number {
  return entryStep(node, depth) + 2 * sizes[node] - 1;
}

/** The nodes from the root down to the one that a step enters or leaves. */
export function pathAt(trace: MinimaxTrace, step: number): number[] {
  const path = [0];
  for (;;) {
    const depth = path.length;
    const inside = childrenOf(trace, path[depth - 1]).find(
      (child) => entryStep(child, depth) <= step && step <= exitStep(trace, child, depth),
    );
    if (inside === undefined) return path;
    path.push(inside);
  }
}
