// Additive pattern databases. The tiles are split into groups, and a group's value is the fewest moves of its own tiles
// that bring them and the blank home, the other tiles moving for free. No move counts twice, so the values add up.
//
// A group stands in a shape (shapes.ts) and an order (orders.ts). A move of one of its tiles changes its value by
// exactly one, so it is enough to know values modulo 4: the phase. The phase's low bit follows from the colours of the
// tiles' squares, and the table keeps the high one. At one bit an entry, the tables stay in the processor's cache.
import { type Job, shared } from "../../../search/job";
import { cellDistances, type MoveGraph, moveGraph, type Rule } from "../rules";
import { flood, wordMoves } from "./flood";
import { maskOf, neighbourMasks } from "./masks";
import { numberOrders, type Orders, wordsFor } from "./orders";
import { buildPruning, type Pruning } from "./pruning";
import { numberShapes, type Shapes } from "./shapes";
import { buildTransitions, type Transitions } from "./transitions";

/** Each tile is named by its home cell, for a blank whose home is cell 0. docs/solver.md says how they were chosen. */
const GROUPS: Record<string, readonly (readonly number[])[]> = {
  knight4: [
    [2, 6, 7, 9, 15],
    [1, 4, 8, 10, 12],
    [3, 5, 11, 13, 14],
  ],
  classic4: [
    [1, 4, 5, 8, 9, 12],
    [2, 3, 6, 7, 10, 11],
    [13, 14, 15],
  ],
  classic3: [
    [1, 2, 4, 5],
    [3, 6, 7, 8],
  ],
};

export interface Group {
  /** In ascending order, so that order 0 is the goal's. */
  readonly homes: readonly number[];
  readonly homeCells: number;
  /** Where its table begins in `bits`. */
  readonly table: number;
}

export interface Tables {
  readonly graph: MoveGraph;
  readonly blankHome: number;
  /** A mask of the cells of one colour. */
  readonly darkCells: number;
  readonly groups: readonly Group[];
  readonly shapes: Shapes;
  readonly orders: Orders;
  readonly transitions: Transitions;
  /** All groups' tables, so that the search's inner loop reads the same array for every tile. */
  readonly bits: Int32Array;
  readonly pruning: Pruning;
}

const cache = new Map<string, () => Job<void, Tables>>();

/** Builds the tables at first use. A build that is stopped goes on from there the next time. */
export function tablesFor(rule: Rule, size: number, blankHome: number): Job<void, Tables> {
  const key = `${rule} ${size} ${blankHome}`;
  const build = cache.get(key) ?? shared(buildTables(rule, size, blankHome));
  cache.set(key, build);
  return build();
}

function* buildTables(rule: Rule, size: number, blankHome: number): Job<void, Tables> {
  const graph = moveGraph(rule, size);
  const neighbours = neighbourMasks(graph);
  const partition = GROUPS[rule + size].map((homes) =>
    homes.map((home) => (home === blankHome ? 0 : home)).sort((a, b) => a - b),
  );
  const shapes = numberShapes(
    neighbours,
    partition.map((homes) => homes.length),
  );
  yield;
  const orders = numberOrders();
  const moves = wordMoves(orders);
  yield;

  const lengths = partition.map((homes) => shapes.lists[homes.length].length * wordsFor(homes.length));
  const bits = new Int32Array(lengths.reduce((sum, length) => sum + length));
  const groups: Group[] = [];
  let start = 0;
  for (const [at, homes] of partition.entries()) {
    groups.push({ homes, homeCells: maskOf(homes), table: start });
    yield* flood(neighbours, shapes, moves, homes, blankHome, bits.subarray(start, start + lengths[at]));
    start += lengths[at];
  }

  const darkCells = maskOf(cellDistances(rule, size)[0].flatMap((distance, cell) => (distance % 2 ? [cell] : [])));
  const transitions = buildTransitions(graph, shapes);
  yield;
  const pruning = buildPruning(graph, transitions.links);
  return { graph, blankHome, darkCells, groups, shapes, orders, transitions, bits, pruning };
}
