import fc from "fast-check";
import { parseGraph } from "../../../src/games/graphs/reader/graph";
import { runSearch } from "../../../src/games/graphs/run";
import { CHILD_ORDERS } from "../../../src/games/graphs/setup";
import { finish } from "../../../src/search/job";
import { ALL_ALGORITHMS, DUPLICATES, GOAL_TESTS, TIES } from "../../../src/search/strategy";

/** A graph in our notation, with `;` for the ends of lines. */
export function graph(text) {
  const read = parseGraph(text.replaceAll("; ", "\n"));
  if (!read.ok) throw new Error(read.error);
  return read.value.graph;
}

/** A text's edges, as in `A-B 3, B>C 1`, or its fault. */
export const edgesIn = (text, options) => {
  const read = parseGraph(text, options);
  return (
    read.error ??
    read.value.graph.edges
      .map(({ from, to, cost, isOneWay }) => `${from}${isOneWay ? ">" : "-"}${to} ${cost}`)
      .join(", ")
  );
};

export const run = (given, setup, limits) => finish(runSearch(given, setup, limits));

const NAMES = [..."SABCDEG"];
const name = fc.constantFrom(...NAMES);

/** Small and dense, with ties, loops, free edges and halves. */
export const anyGraph = fc
  .record({
    edges: fc.uniqueArray(
      fc.record({ from: name, to: name, cost: fc.nat(8).map((n) => n / 2), isOneWay: fc.boolean() }),
      {
        selector: ({ from, to }) => [from, to].sort().join(),
        maxLength: 14,
        size: "max",
      },
    ),
    estimates: fc.array(fc.nat(4), { minLength: 7, maxLength: 7 }),
    goals: fc.subarray(["G", "E"]),
  })
  .map(({ edges, estimates, goals }) => ({
    nodes: NAMES.map((name, at) => ({ name, h: estimates[at] })),
    edges,
    start: "S",
    goals,
  }));

export const anySetup = fc.record({
  algorithm: fc.constantFrom(...ALL_ALGORITHMS),
  limit: fc.nat(4),
  width: fc.integer({ min: 1, max: 3 }),
  backtrack: fc.boolean(),
  duplicates: fc.constantFrom(...DUPLICATES),
  children: fc.constantFrom(...CHILD_ORDERS),
  ties: fc.constantFrom(...TIES),
  goalTest: fc.constantFrom(...GOAL_TESTS),
});

export const anyTree = (depth, width) => {
  const part = (left) =>
    left === 0 ? fc.integer({ min: -2, max: 3 }) : fc.oneof(part(0), { arbitrary: list(left), weight: 3 });
  const list = (left) => fc.array(part(left - 1), { minLength: 1, maxLength: width });
  return list(depth);
};
