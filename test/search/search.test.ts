import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Frontier } from "../../src/search/frontier";
import { finish } from "../../src/search/job";
import { noHeuristic } from "../../src/search/problem";
import { search } from "../../src/search/search";
import { ALGORITHMS, findsShortest } from "../../src/search/strategy";
import { Recorder } from "../../src/search/trace";
import { graph, nameOf } from "./graph";

function run({ problem, heuristic }, strategy) {
  const recorder = new Recorder(1000);
  const result = finish(search(problem, heuristic, strategy, {}, recorder));
  const { nodes, steps } = recorder.trace;
  const order = steps.map(({ kind, node, bound }) =>
    kind === "start" ? `|${bound ?? ""}` : nameOf(nodes[node].state),
  );
  return { ...result, order: order.join(""), path: String.fromCharCode(...(result.moves ?? [])), traced: nodes };
}

describe("the worked example of docs/search.md", () => {
  const example = graph({ S: "ABC", A: "D", B: "G", C: "E", D: "G", E: "G" }, { S: 2, A: 2, B: 1, C: 1, D: 1, E: 1 });

  test.each([
    ["bfs", "|SABCDG", "BG"],
    ["dfs", "|SADG", "ADG"],
    ["greedy", "|SBG", "BG"],
    ["astar", "|SBG", "BG"],
    ["idastar", "|2SBG", "BG"],
  ])("%s visits %s and answers %s", (algorithm, order, path) => {
    expect(run(example, { algorithm })).toMatchObject({ order, path });
  });
});

test("A* breaks a tie in f by the lower h, and a tie in both by age", () => {
  const tied = graph({ S: "ABC", A: "D", D: "G" }, { S: 1, A: 1, B: 2, C: 1, D: 1 });
  expect(run(tied, { algorithm: "astar" }).order).toBe("|SACDG");
});

test("IDA* keeps the order of children whatever their h, and raises its bound to the least f cut off", () => {
  const uneven = graph({ S: "AB", A: "C", B: "D", C: "G" }, { S: 1, A: 2, B: 0, C: 1, D: 9 });
  expect(run(uneven, { algorithm: "idastar" }).order).toBe("|1SB|3SACG");
});

test("A* takes a state up again on finding a cheaper way to it, and greedy search does not", () => {
  const inconsistent = graph({ S: "AB", A: "D", B: "C", C: "D", D: "E", E: "F", F: "G" }, { A: 4 });
  const astar = run(inconsistent, { algorithm: "astar" });
  expect(astar.path).toBe("ADEFG");
  expect(astar.traced.some(({ fate }) => fate === "shortcut")).toBe(true);
  expect(run(inconsistent, { algorithm: "greedy" }).path).toBe("BCDEFG");
});

test("a weight above one trades the shortest path for a quick one", () => {
  const lure = graph({ S: "AB", A: "C", B: "D", C: "G", D: "E", E: "G" }, { A: 2, C: 1, B: 1, D: 1, E: 1 });
  expect(run(lure, { algorithm: "astar" }).path).toBe("ACG");
  expect(run(lure, { algorithm: "astar", weight: 5 }).path).toBe("BDEG");
  expect(findsShortest({ algorithm: "astar", weight: 5 }, true)).toBe(false);
});

test.each([0, 0.5, 1, 5])("A* of weight %d never claims a bound above the shortest length", (weight) => {
  const lure = graph({ S: "ABF", A: "C", B: "D", C: "G", D: "E", E: "G" }, { A: 2, C: 1, B: 1, D: 1, E: 1, F: 3 });
  expect(run(lure, { algorithm: "astar", weight }).bound).toBeLessThanOrEqual(3);
});

describe.each(ALGORITHMS)("%s", (algorithm) => {
  const endless = {
    start: Int32Array.of(1),
    isGoal: () => false,
    successors(state, visit) {
      for (const move of [0, 1]) visit(Int32Array.of(Math.imul(state[0], 48271) + move), move);
    },
  };
  const within = (budget) => search(endless, noHeuristic, { algorithm }, budget);

  test("says so when no path exists", () => {
    expect(run(graph({ S: "AB", A: "S" }), { algorithm }).outcome).toBe("exhausted");
  });

  test("needs no move from the goal", () => {
    expect(finish(search({ ...endless, isGoal: () => true }, noHeuristic, { algorithm })).moves).toEqual([]);
  });

  test("stops within one node's children of its node budget", () => {
    const { outcome, nodes } = finish(within({ nodes: 1000 }));
    expect(outcome).toBe("out-of-nodes");
    expect([1000, 1001]).toContain(nodes);
  });

  test("stops at its memory budget", () => {
    expect(finish(within({ stored: 11 }))).toMatchObject({ outcome: "out-of-memory", stored: 11 });
  });

  test("pauses in slices, and stops when its time is up", () => {
    let isLate = false;
    const job = within({ isOutOfTime: () => isLate });
    expect(job.next().done).toBe(false);
    isLate = true;
    expect(job.next()).toMatchObject({ done: true, value: { outcome: "out-of-time" } });
  });
});

test("the frontier gives out nodes by rank, then h, then age", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(3)), { maxLength: 300, size: "max" }), (entries) => {
      const frontier = new Frontier();
      for (const [node, [rank, h]] of entries.entries()) frontier.push(node, rank, h);
      const sorted = [...entries.keys()].sort((a, b) => entries[a][0] - entries[b][0] || entries[a][1] - entries[b][1]);
      expect(entries.map(() => frontier.pop())).toEqual(sorted);
    }),
    { seed: 1 },
  );
});
