// Dijkstra's search along the streets, with the tail's retreat counted in.
//
// The roundabouts on a body's left hand are all joined by it, and so are those on its right. A move that brings the head
// to a roundabout which the body touches already closes a ring, and cuts off the free cells on one side of it until the
// tail has left that roundabout. So one look tells whether a move cuts cells off, and for how long.
import { Frontier } from "../../../search/frontier";
import type { Streets } from "./streets";

export const NEVER = 2 ** 30;

/** In steps. A step is always worth more than its four neighbours take off it. */
export interface Prices {
  /** Added for each tick that a move keeps free cells cut off. */
  readonly cutOff: number;
  /** Taken off for each neighbour that is wall, or body. Keeping to them leaves the free space in one compact piece. */
  readonly wall: number;
  readonly body: number;
  /** Also taken off beside the body, in full at the head and not at all at the tail. */
  readonly youth: number;
}

interface Route {
  /** Empty if no food can be reached. */
  readonly path: number[];
  readonly searched: number[];
  readonly avoided: number[];
}

/** `freeAt` is the first step on which each cell may be entered. */
export function cheapestRoute(
  { size, exits, roundabouts, neighbours }: Streets,
  body: readonly number[],
  freeAt: Int32Array,
  food: readonly number[],
  prices: Prices,
): Route {
  const { length } = body;
  const [head] = body;
  /** The step on which the tail leaves each roundabout. */
  const leftAt = new Int32Array(size + 1);
  for (let at = length - 1; at >= 0; at--) {
    leftAt[roundabouts[2 * body[at]]] = length - at;
    leftAt[roundabouts[2 * body[at] + 1]] = length - at;
  }
  // Of the cheapest route so far to each cell:
  const costs = new Float64Array(size).fill(Infinity);
  const steps = new Int32Array(size);
  const parents = new Int32Array(size);
  /** Like `leftAt`, for the walls, which are the one roundabout that a short route often touches twice. */
  const wallsLeftAt = new Int32Array(size);
  const isSettled = new Uint8Array(size + 1);

  function isOnRoute(cell: number, end: number): boolean {
    if (!isSettled[cell]) return false;
    let earlier = end;
    while (steps[earlier] > steps[cell]) earlier = parents[earlier];
    return earlier === cell;
  }

  function ticksCutOff(from: number, exit: number): number {
    const step = steps[from] + 1;
    const other = exits[2 * from + 1 - exit];
    // A move that leaves no choice runs back beside an earlier one, which has paid for both.
    if (freeAt[other] > step) return 0;
    const joined = roundabouts[2 * exits[2 * from + exit] + 1 - exit];
    // Between twins, the choice changes nothing.
    if (joined === roundabouts[2 * from + 1 - exit]) return 0;
    const ticks = (joined === size ? wallsLeftAt[from] : leftAt[joined]) - step;
    return ticks > 0 && !isOnRoute(other, from) ? ticks : 0;
  }

  function shelter(cell: number, step: number): number {
    let total = 0;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const beside = neighbours[side];
      if (beside === size) total += prices.wall;
      else if (freeAt[beside] > step) total += prices.body + (prices.youth * (freeAt[beside] - step)) / length;
    }
    return total;
  }

  function routeTo(end: number): Route {
    const path: number[] = [];
    const avoided: number[] = [];
    for (let cell = end; cell !== head; cell = parents[cell]) {
      path.push(cell);
      const from = parents[cell];
      const exit = exits[2 * from] === cell ? 1 : 0;
      const other = exits[2 * from + exit];
      if (freeAt[other] <= steps[cell] && ticksCutOff(from, exit) > 0) avoided.push(other);
    }
    return { path: path.reverse(), searched, avoided };
  }

  const searched: number[] = [];
  const frontier = new Frontier();
  costs[head] = 0;
  wallsLeftAt[head] = leftAt[size];
  frontier.push(head, 0, 0);
  while (frontier.size > 0) {
    const from = frontier.pop();
    if (isSettled[from]) continue;
    if (food.includes(from)) return routeTo(from);
    isSettled[from] = 1;
    searched.push(from);
    const step = steps[from] + 1;
    for (let exit = 0; exit < 2; exit++) {
      const to = exits[2 * from + exit];
      if (freeAt[to] > step || isSettled[to]) continue;
      const cost = costs[from] + 1 + prices.cutOff * ticksCutOff(from, exit) - shelter(to, step);
      if (cost >= costs[to]) continue;
      costs[to] = cost;
      steps[to] = step;
      parents[to] = from;
      wallsLeftAt[to] = roundabouts[2 * to + 1] === size ? step + length : wallsLeftAt[from];
      frontier.push(to, cost, 0);
    }
  }
  return routeTo(head);
}
