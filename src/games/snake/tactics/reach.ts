// Breadth-first search on a battle field, where bodies are walls until their tails have passed.
import { DIRECTIONS, type Field, neighbour } from "../world";

/** What lies further off is left out of account, which bounds the work on a large field. */
export const HORIZON = 30;

let latest: { readonly width: number; readonly neighbours: Int32Array } | undefined;

/** Four a cell, in the order of `DIRECTIONS`. */
export function neighboursOf(field: Field): Int32Array {
  const { width, height } = field;
  if (latest?.width !== width || latest.neighbours.length !== 4 * width * height) {
    const beside = (_: unknown, side: number): number => neighbour(field, side >> 2, DIRECTIONS[side & 3]);
    latest = { width, neighbours: Int32Array.from({ length: 4 * width * height }, beside) };
  }
  return latest.neighbours;
}

/** Which of two cells to pass, where both lie on a shortest way. */
export type Leaning = (first: number, second: number) => number;

/** The ticks from a head to each cell. */
export class Reach {
  /** `HORIZON` where it gets no sooner. */
  readonly ticks: Uint8Array;
  private readonly queue: Uint16Array;
  private count = 0;

  constructor(private readonly neighbours: Int32Array) {
    this.ticks = new Uint8Array(neighbours.length / 4);
    this.queue = new Uint16Array(neighbours.length / 4);
  }

  /** `freeAt` is the first tick on which each cell may be entered, and `now` the tick on which the head sets out. */
  spread(head: number, freeAt: Int32Array, now = 0): this {
    const { ticks, queue, neighbours } = this;
    ticks.fill(HORIZON);
    ticks[head] = now;
    queue[0] = head;
    let count = 1;
    for (let at = 0; at < count; at++) {
      const from = queue[at];
      const next = ticks[from] + 1;
      for (let side = 4 * from; side < 4 * from + 4; side++) {
        const to = neighbours[side];
        if (ticks[to] <= next || freeAt[to] > next) continue;
        ticks[to] = next;
        queue[count++] = to;
      }
    }
    this.count = count;
    return this;
  }

  /** The cells that this head reaches before all the others. */
  cellsAheadOf(others: readonly Reach[]): number[] {
    const cells: number[] = [];
    for (let at = 0; at < this.count; at++) {
      const cell = this.queue[at];
      let passed = 0;
      while (passed < others.length && this.ticks[cell] < others[passed].ticks[cell]) passed++;
      if (passed === others.length) cells.push(cell);
    }
    return cells;
  }

  /** A shortest way to a cell within the horizon, without the head that it starts from. */
  wayTo(end: number, lean: Leaning = (first) => first): number[] {
    const { ticks, neighbours } = this;
    const way: number[] = [];
    for (let cell = end; ticks[cell] > 0; ) {
      way.push(cell);
      let before = -1;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const beside = neighbours[side];
        if (ticks[beside] === ticks[cell] - 1) before = before < 0 ? beside : lean(before, beside);
      }
      cell = before;
    }
    return way.reverse();
  }
}
