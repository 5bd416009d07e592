// Compares two nodes' whole paths in one step, however deep they are.
// The nodes are kept in a ring, in the alphabetical order of their paths: a node's children come right after it. Each has
// a number that rises around the ring. A new node takes the number halfway to the next, and where those crowd, some are
// spread out again (Dietz and Sleator's order maintenance).
import { doubled } from "./grow";
import type { Nodes } from "./nodes";

type Comparison = (a: number, b: number) => number;

/** It must exceed the square of the number of nodes. */
const RING = 2 ** 52;

/** All of a node's children must be made before any of them is compared. */
export function createPathOrder(nodes: Nodes, byName: Comparison): Comparison {
  let next = new Int32Array(64);
  let places = new Float64Array(64);
  let placed = 1;

  function distance(from: number, to: number): number {
    const ahead = places[to] - places[from];
    return ahead < 0 ? ahead + RING : ahead;
  }

  function placeAhead(node: number, of: number, by: number): void {
    places[node] = places[of] + by - (places[of] + by >= RING ? RING : 0);
  }

  /** Spreads out the fewest nodes after this one that have the square of their number for room. */
  function makeRoomAfter(node: number): void {
    let count = 1;
    let end = next[node];
    for (; end !== node && distance(node, end) <= count * count; count++) end = next[end];
    const step = Math.floor((distance(node, end) || RING) / count);
    for (let at = 1, moved = next[node]; at < count; at++, moved = next[moved]) placeAhead(moved, node, at * step);
  }

  function insertAfter(before: number, node: number): void {
    makeRoomAfter(before);
    placeAhead(node, before, Math.floor((distance(before, next[before]) || RING) / 2));
    next[node] = next[before];
    next[before] = node;
  }

  function placeNextChildren(): void {
    const parent = nodes.parents[placed];
    const children: number[] = [];
    while (placed < nodes.size && nodes.parents[placed] === parent) children.push(placed++);
    while (next.length < placed) [next, places] = [doubled(next), doubled(places)];
    for (const child of children.sort(byName).reverse()) insertAfter(parent, child);
  }

  return (a, b) => {
    while (placed < nodes.size) placeNextChildren();
    return distance(0, a) - distance(0, b);
  };
}
