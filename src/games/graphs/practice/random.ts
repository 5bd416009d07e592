// Links to exercises hold only a seed and a difficulty, so what these give must never change. A test pins it.

import { type Random, seeded, shuffled } from "../../../common/random";
import { range } from "../../../common/range";
import { finish } from "../../../search/job";
import { checkEstimates } from "../estimates";
import type { Edge, Graph } from "../graph";
import { runTree } from "../trees/run";
import type { Tree } from "../trees/tree";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The nodes in each layer between the start and the goal. */
const LAYERS = { easy: [2, 2], medium: [2, 3, 2], hard: [3, 3, 3, 2] };
const SHAPES = {
  easy: { depth: 2, fewest: 2, most: 3, values: 10, stopsEarly: false },
  medium: { depth: 3, fewest: 2, most: 3, values: 20, stopsEarly: false },
  hard: { depth: 4, fewest: 2, most: 3, values: 20, stopsEarly: true },
};

/** A connected graph from S to G that can be drawn without crossings. Its estimates are consistent. */
export function randomGraph(seed: number, difficulty: Difficulty): Graph {
  const random = seeded(seed, DIFFICULTIES.indexOf(difficulty));
  const letters = [..."ABCDEFHJKLM"];
  const layers = [["S"], ...LAYERS[difficulty].map((width) => shuffled(letters.splice(0, width), random)), ["G"]];
  const edges = layers
    .slice(1)
    .flatMap((layer, before) => [...stitched(layers[before], layer, random), ...rungs(layer, difficulty, random)])
    .map(([from, to]): Edge => ({ from, to, cost: 1 + random.below(9), isOneWay: false }));
  const names = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const graph = { nodes: names.map((name) => ({ name, h: 0 })), edges, start: "S", goals: ["G"] };

  // Each estimate begins as a share of the truth, and is lowered until it falls by no more than an edge's cost.
  const { trueCosts } = finish(checkEstimates(graph));
  const h = new Map(names.map((name, node) => [name, Math.ceil((trueCosts[node] * (4 + random.below(6))) / 10)]));
  const lower = (name: string, other: string, cost: number): unknown =>
    h.set(name, Math.min(h.get(name) ?? 0, (h.get(other) ?? 0) + cost));
  for (const { from, to, cost } of names.flatMap(() => edges)) {
    lower(from, to, cost);
    lower(to, from, cost);
  }
  return { ...graph, nodes: names.map((name) => ({ name, h: h.get(name) ?? 0 })) };
}

/** Joins two layers by walking down both at once, so that every node has an edge and none cross. */
function stitched(left: readonly string[], right: readonly string[], random: Random): string[][] {
  const pairs = [[left[0], right[0]]];
  for (let [a, b] = [0, 0]; a + 1 < left.length || b + 1 < right.length; pairs.push([left[a], right[b]])) {
    const way = a + 1 === left.length ? 1 : b + 1 === right.length ? 0 : random.below(3);
    if (way !== 1) a++;
    if (way !== 0) b++;
  }
  return pairs;
}

function rungs(layer: readonly string[], difficulty: Difficulty, random: Random): string[][] {
  return layer
    .slice(1)
    .flatMap((name, before) => (difficulty !== "easy" && random.below(3) === 0 ? [[layer[before], name]] : []));
}

/** A tree in which alpha-beta cuts at least once, whoever moves first and by either rule. */
export function randomTree(seed: number, difficulty: Difficulty): Tree {
  const random = seeded(seed, DIFFICULTIES.indexOf(difficulty), 1);
  const { depth, fewest, most, values, stopsEarly } = SHAPES[difficulty];
  const grow = (level: number): Tree =>
    level === depth || (stopsEarly && level > 1 && random.below(4) === 0)
      ? random.below(values)
      : range(level === 0 && depth === 2 ? most : fewest + random.below(most - fewest + 1)).map(() => grow(level + 1));
  for (;;) {
    const tree = grow(0);
    const cuts = (root: "max" | "min"): boolean =>
      runTree(tree, { algorithm: "alphabeta", root, prune: "strict" }).steps.some(({ cut }) => cut.length > 0);
    if (cuts("max") && cuts("min")) return tree;
  }
}
