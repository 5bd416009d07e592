// Additive pattern databases. The tiles are split into groups, and a group's value is the fewest moves of its own tiles
// that bring them and the blank home, the other tiles moving for free. No move counts twice, so the values add up.
//
// A group stands in a shape (shapes.ts) and an order (orders.ts). A move of one of its tiles changes its value by
// exactly one, so it is enough to know values modulo 4: the phase. The phase's low bit follows from the colours of the
// tiles' squares, and the table keeps the high one.
import { type Job, reporting } from "../../../search/job";
import { moveGraph } from "../rules";
import { createEngine, type Engine } from "./engine";
import { flood, wordMoves } from "./flood";
import { GROUPS, IMAGE, MOVES, NEIGHBOURS, SHAPES, SHIFTED, STARTS } from "./layout";
import { neighbourMasks } from "./masks";
import { shiftOrders, WORD, wordsFor } from "./orders";
import { buildPruning } from "./pruning";
import type { Recipe } from "./recipes";
import { numberShapes } from "./shapes";

/** Yields the share that is done. */
export function* buildTables({ rule, size, blankHome, groups, longest }: Recipe): Job<number, Engine> {
  const graph = moveGraph(rule, size);
  const neighbours = neighbourMasks(graph);
  const sizes = groups.map(({ length }) => length);
  const shapes = numberShapes(neighbours, sizes);
  yield 0;
  const shifted = shiftOrders(Math.max(...sizes));
  const moves = wordMoves(shifted, Math.max(...sizes));
  yield 0;
  const pruning = buildPruning(graph, longest);
  yield 0;

  const starts = [MOVES + pruning.moves.length * 4];
  for (const [at, count] of sizes.entries())
    starts.push(starts[at] + (shapes.lists[count].length * wordsFor(count) * WORD) / 8);
  const end = starts[groups.length];
  const engine = createEngine(Math.ceil((end - IMAGE) / 16) * 16);
  const { bytes, words } = engine;
  words.set(
    sizes.flatMap((count, at) => [starts[at] * 8, wordsFor(count) * WORD]),
    GROUPS / 4,
  );
  words.set(neighbours, NEIGHBOURS / 4);
  words.set(pruning.starts, STARTS / 4);
  words.set(pruning.moves, MOVES / 4);
  for (const [set, cells] of shapes.masks.entries())
    bytes.set(new Uint8Array(shapes.numbers.buffer, set * 32, 32), SHAPES + cells * 32);
  bytes.set(new Uint8Array(shifted.buffer), SHIFTED);
  for (const [at, homes] of groups.entries()) {
    const table = bytes.subarray(starts[at], starts[at + 1]);
    const share = (done: number): number => (starts[at] + done * table.length - starts[0]) / (end - starts[0]);
    yield* reporting(flood(neighbours, shapes, moves, homes, blankHome, table), share);
  }
  return engine;
}
