import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../src/common/range";
import { makeTable } from "../../../src/common/table";
import { compareAlgorithms } from "../../../src/games/graphs/compare";
import { checkEstimates, explainVerdict } from "../../../src/games/graphs/estimates";
import { GRAPH_EXAMPLES } from "../../../src/games/graphs/examples";
import { handInTable } from "../../../src/games/graphs/handIn";
import { runSearch } from "../../../src/games/graphs/run";
import { explainOutcome, explainStep } from "../../../src/games/graphs/story";
import { finish } from "../../../src/search/job";
import { anyGraph, anySetup, graph, run } from "./cases";
import { arcsOf, bellmanFord, plainSearch } from "./reference";

const check = (property, numRuns = 300) => fc.assert(property, { seed: 1, numRuns });
const finite = (cost) => (cost < Infinity ? cost : null);
const verdict = (given) => finish(checkEstimates(given));

test("uniform cost agrees with Bellman–Ford", () => {
  check(
    fc.property(anyGraph, fc.constantFrom("expanded", "seen", "path"), (given, duplicates) => {
      expect(run(given, { algorithm: "ucs", duplicates }).cost).toBe(finite(bellmanFord(given).S));
    }),
  );
});

test("A* and IDA* agree with it under a consistent estimate", () => {
  check(
    fc.property(anyGraph, fc.constantFrom("astar", "idastar"), fc.nat(4), (given, algorithm, quarters) => {
      const costs = bellmanFord(given);
      const nodes = given.nodes.map(({ name }) => ({ name, h: (Math.min(costs[name], 99) * quarters) / 4 }));
      expect(verdict({ ...given, nodes })).toMatchObject({ isAdmissible: true, isConsistent: true });
      expect(run({ ...given, nodes }, { algorithm }).cost).toBe(finite(costs.S));
    }),
  );
});

test("every algorithm, under every switch, takes the nodes that a plain version takes", () => {
  check(
    fc.property(anyGraph, anySetup, (given, setup) => {
      fc.pre(!["bidirectional", "beam", "hill"].includes(setup.algorithm));
      const { outcome, path, cost, expanded } = run(given, setup, { maxNodes: 300, steps: 0 });
      fc.pre(outcome !== "out-of-nodes");
      expect({ path, cost, expanded }).toEqual(plainSearch(given, setup));
    }),
    3000,
  );
});

test("a trace is plain data that always takes the first of its frontier, with a sentence for every step", () => {
  check(
    fc.property(anyGraph, anySetup, (given, setup) => {
      const result = run(given, setup, { maxNodes: 60 });
      const { nodes, steps } = result.trace;
      expect(structuredClone(result)).toStrictEqual(result);
      const taken = steps.filter(({ kind }) => kind === "expand" || kind === "limit");
      expect(taken.map(({ node }) => nodes[node].name)).toEqual(result.expanded);
      for (const [at, { kind, node }] of steps.entries()) {
        expect(explainStep(result, at)).not.toMatch(/undefined|NaN|Infinity/);
        if (kind === "start" || (kind === "goal" && (setup.goalTest === "generate" || steps[at].meeting))) continue;
        expect(steps[at - 1].frontier[0]).toBe(node);
      }
    }),
    500,
  );
});

test("the verdict names just the nodes and edges that offend", () => {
  check(
    fc.property(anyGraph, (given) => {
      const costs = bellmanFord(given);
      const h = Object.fromEntries(given.nodes.map((node) => [node.name, node.h]));
      const { overestimates, drops } = verdict(given);
      expect(overestimates).toEqual(
        given.nodes.filter((node) => node.h > costs[node.name]).map((node) => ({ ...node, cost: costs[node.name] })),
      );
      expect(drops).toMatchObject(arcsOf(given).filter(({ from, to, cost }) => h[from] > cost + h[to]));
    }),
  );
});

test("fractions add up as on paper", () => {
  const given = graph("goal: G; S -> A: 0.1; A -> B: 0.2; S -> C: 0.1; C -> G: 0.2; A -> G: 0.7; h(S) = 0.3");
  expect(run(given, { algorithm: "ucs" }).cost).toBe(0.3);
  const tied = graph("S -> A: 0.1; A -> B: 0.2; S -> C: 0.3");
  expect(run(tied, { algorithm: "ucs", ties: "alphabetical" }).expanded).toEqual([..."SABC"]);
});

test("the alphabet ignores case, and puts 2 before 10", () => {
  const given = graph("S -> n10; S -> B; S -> n2; S -> a");
  expect(run(given, { algorithm: "bfs", children: "alphabetical" }).expanded).toEqual(["S", "a", "B", "n2", "n10"]);
});

test("a node may have more children than fit in a byte, and a long search pauses", () => {
  const star = graph(
    `goal: n999; ${range(1000)
      .map((at) => `S - n${at}`)
      .join("; ")}`,
  );
  expect(run(star, { algorithm: "bfs" }).path).toEqual(["S", "n999"]);
  expect(runSearch(star, { algorithm: "bfs" }).next().done).toBe(false);
});

describe("each example makes its point", () => {
  const example = (key, changes) => run(graph(GRAPH_EXAMPLES[key].text), { ...GRAPH_EXAMPLES[key].setup, ...changes });

  test("A* expands half as many nodes as uniform cost", () => {
    const [astar, ucs] = [example("island"), example("island", { algorithm: "ucs" })];
    expect([astar.cost, ucs.cost]).toEqual([13, 13]);
    expect(astar.expanded.length * 2).toBeLessThanOrEqual(ucs.expanded.length);
    expect(verdict(graph(GRAPH_EXAMPLES.island.text)).isConsistent).toBe(true);
  });

  test("greedy is misled", () => {
    expect([example("greedy").cost, example("greedy", { algorithm: "astar" }).cost]).toEqual([12, 7]);
    const rows = finish(compareAlgorithms(graph(GRAPH_EXAMPLES.greedy.text), {}));
    expect(rows.filter((row) => row.isCheapest).map((row) => row.setup.algorithm)).toEqual([
      "ucs",
      "astar",
      "idastar",
      "bidirectional",
    ]);
  });

  test("an inconsistent estimate defeats A* that expands once", () => {
    expect([example("inconsistent").cost, example("inconsistent", { duplicates: "seen" }).cost]).toEqual([9, 7]);
    expect(explainVerdict(verdict(graph(GRAPH_EXAMPLES.inconsistent.text)))).toEqual([
      "The estimates are admissible: none is above the true cost to a goal.",
      "They are not consistent: from A to C, h falls from 6 to 1 along an edge that costs 1.",
    ]);
  });

  test("testing the goal too early spoils uniform cost", () => {
    expect([example("early").cost, example("early", { goalTest: "expand" }).cost]).toEqual([9, 6]);
  });

  test("tree search on a cycle stops at its budget, and says why", () => {
    const endless = run(graph(GRAPH_EXAMPLES.cycle.text), GRAPH_EXAMPLES.cycle.setup, { maxNodes: 100 });
    expect(explainOutcome(endless)).toMatch(/stopped at its budget.*cycle/);
    expect(example("cycle", { duplicates: "path" }).path).toEqual([..."SABG"]);
  });
});

test("a step's sentence gives the numbers that decided it", () => {
  const result = run(graph("goal: G; S - A: 2; S - B: 1; A - G: 2; h(A) = 1; h(B) = 2"), {
    algorithm: "astar",
    ties: "low-h",
  });
  expect(explainStep(result, 2)).toBe(
    "A has the least f, 2 + 1 = 3. It ties with B, and has the lower h, 1 against 2. G (f = 4) joins the frontier. S is dropped as already expanded.",
  );
});

describe("the table to hand in", () => {
  const table = handInTable(
    run(graph('goal: 東京; "=1+1" -> "a|_&\\": 2; "=1+1" -> 東京: 3; h("a|_&\\") = 0.5'), { algorithm: "astar" }),
  );

  test("lines up as text, wide letters too", () => {
    expect(makeTable(table, "text").split("\n")).toEqual([
      "Step  Node   g    h    f  Note   Frontier (f)",
      "   0                      start  =1+1 (0)",
      "   1  =1+1   0    0    0         a|_&\\ (2.5), 東京 (3)",
      "   2  a|_&\\  2  0.5  2.5         東京 (3)",
      "   3  東京   3    0    3  goal",
      "",
    ]);
  });

  test.each([
    ["csv", '1,"\'=1+1",0,0,0,"","a|_&\\ (2.5), 東京 (3)"\r\n'],
    ["markdown", "| 2 | a\\|\\_\\&\\\\ | 2 | 0.5 | 2.5 |  | 東京 (3) |\n"],
    ["latex", "2 & a\\textbar{}\\_\\&\\textbackslash{} & 2 & 0.5 & 2.5 &  & 東京 (3) \\\\\n"],
  ])("keeps names as text in %s", (format, row) => {
    expect(makeTable(table, format)).toContain(row);
  });
});
