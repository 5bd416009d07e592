import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareAlgorithms } from "../../../src/games/graphs/compare";
import { addNode, renameNode, setEstimate } from "../../../src/games/graphs/edit";
import { checkEstimates } from "../../../src/games/graphs/estimates";
import { GRAPH_EXAMPLES, TREE_EXAMPLES } from "../../../src/games/graphs/examples";
import { handInTable } from "../../../src/games/graphs/handIn";
import { closingQuestions, explainTreeAnswer, treeQuestions } from "../../../src/games/graphs/practice/questions";
import { parseGraph } from "../../../src/games/graphs/reader/graph";
import { looksLikeTree, parseTree } from "../../../src/games/graphs/reader/tree";
import { withEnd } from "../../../src/games/graphs/restate";
import { explainOutcome, explainStep } from "../../../src/games/graphs/story";
import { runTree } from "../../../src/games/graphs/trees/run";
import { editTree, makeTree, withChild } from "../../../src/games/graphs/trees/tree";
import { makeGraph } from "../../../src/games/graphs/writer";
import { finish } from "../../../src/search/job";
import { minimaxValue } from "../../../src/search/minimax";
import { anyGraph, anyTree, graph, run } from "./cases";
import { arcsOf, bellmanFord } from "./reference";

const romania = graph(GRAPH_EXAMPLES.romania.text);
const check = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

test("on the map of Romania, A* and greedy search take the book's routes", () => {
  expect(run(romania, { algorithm: "astar" })).toMatchObject({
    cost: 418,
    expanded: ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"],
  });
  expect(run(romania, { algorithm: "greedy" })).toMatchObject({ cost: 450, expanded: ["Arad", "Sibiu", "Fagaras"] });
});

describe("a search from both ends", () => {
  test("finds a real path that costs what Bellman–Ford says", () => {
    check(
      fc.property(anyGraph, fc.constantFrom("oldest", "alphabetical"), (given, ties) => {
        const { path, cost } = run(given, { algorithm: "bidirectional", ties });
        expect(cost ?? Infinity).toBe(bellmanFord(given).S);
        if (!path) return;
        const arcs = path.slice(1).map((to, at) => arcsOf(given).find((arc) => arc.from === path[at] && arc.to === to));
        expect(arcs.reduce((sum, arc) => sum + arc.cost, 0)).toBe(cost);
        expect(given.goals).toContain(path.at(-1));
      }),
    );
  });

  test("goes on past its first meeting, takes the forward side on a tie, and says so", () => {
    const result = run(graph(GRAPH_EXAMPLES.meeting.text), { algorithm: "bidirectional" });
    expect(result).toMatchObject({ path: [..."SABG"], cost: 9, expanded: [..."SGAB"] });
    expect(handInTable(result).rows.map((row) => row.slice(5))).toEqual([
      ["start", "S (0), G (0 back)"],
      ["", "G (0 back), A (3), M (5)"],
      ["backwards; meets at M for 10", "A (3), B (3 back), M (5), M (5 back)"],
      ["meets at B for 9", "B (3 back), M (5), M (5 back), B (6)"],
      ["backwards", "M (5), M (5 back), B (6), A (6 back)"],
      ["stops; meets at B for 9", "M (5), M (5 back), A (6 back)"],
    ]);
    expect(explainStep(result, 5)).toBe(
      "The two sides' next nodes cost 5 and 5, so no cheaper path remains. S → A → B → G costs 9.",
    );
  });

  test("expands nothing if the start is a goal", () => {
    expect(run(graph("goal: S; S - A"), { algorithm: "bidirectional" })).toMatchObject({ path: ["S"], expanded: [] });
  });
});

describe("beam search", () => {
  const lure = graph(
    "goal: G; S -> A; S -> B; S -> C; A -> D; B -> E; C -> G; h(A) = 2; h(B) = 1; h(C) = 3; h(D) = 1; h(E) = 2",
  );

  test("keeps the lowest of each level, and gives up where it has dropped the way", () => {
    const result = run(lure, { algorithm: "beam", width: 2 });
    expect(result).toMatchObject({ outcome: "gave-up", cost: null, expanded: [..."SBADE"] });
    expect(explainStep(result, 1)).toMatch(/the beam keeps B and A, and drops C\.$/);
    expect(explainOutcome(result)).toMatch(/gave up/);
    expect(run(lure, { algorithm: "beam", width: 3 })).toMatchObject({ path: [..."SCG"], expanded: [..."SBAC"] });
  });

  test("with room for all, takes as few edges as breadth-first search", () => {
    check(
      fc.property(anyGraph, (given) => {
        expect(run(given, { algorithm: "beam", width: 99 }).path?.length).toBe(
          run(given, { algorithm: "bfs" }).path?.length,
        );
      }),
    );
  });

  test("is compared only when it has a width, and the new rows come last", () => {
    const last = (switches) =>
      finish(compareAlgorithms(lure, switches))
        .slice(7)
        .map(({ setup }) => setup.algorithm);
    expect([last({}), last({ width: 2 })]).toEqual([
      ["bidirectional", "hill"],
      ["bidirectional", "beam", "hill"],
    ]);
  });
});

describe("hill climbing", () => {
  const foothill = graph(GRAPH_EXAMPLES.foothill.text);

  test("stops where no child is lower, and with backtracking gets there", () => {
    expect(run(foothill, { algorithm: "hill" })).toMatchObject({ outcome: "gave-up", expanded: ["Hut", "Knoll"] });
    expect(run(foothill, { algorithm: "hill", backtrack: true })).toMatchObject({
      cost: 8,
      expanded: ["Hut", "Knoll", "Lake", "Ridge", "Saddle"],
    });
  });

  test("does not cross a plateau, and breaks a tie as it is told", () => {
    expect(run(graph("goal: G; S -> A; A -> G; h(S) = 1; h(A) = 1"), { algorithm: "hill" }).expanded).toEqual(["S"]);
    const tied = graph("goal: G; S -> B; S -> A; A -> G; B -> G; h(S) = 2; h(A) = 1; h(B) = 1");
    expect(["oldest", "alphabetical"].map((ties) => run(tied, { algorithm: "hill", ties }).path[1])).toEqual([..."BA"]);
  });
});

describe("places", () => {
  const text = "goal: G\nS - A: 4\nA - G: 3\nat(S) = 0, 0\nat(A) = (4, 0)\nat(G) = 4 -3\nestimates: straight-line\n";
  const estimates = (given) => given.nodes.map(({ h }) => h);

  test("give straight lines, which follow the goal and outlast a rename", () => {
    const { value: reading } = parseGraph(text);
    expect(estimates(reading.graph)).toEqual([5, 3, 0]);
    expect(estimates(graph(withEnd(text, reading, "goal", "S")))).toEqual([0, 4, 5]);
    expect(graph(makeGraph(renameNode(reading.graph, "A", "B").value)).hasStraightLines).toBe(true);
  });

  test("keep their estimates through an edit that ends the straight lines", () => {
    expect(estimates(graph(makeGraph(setEstimate(graph(text), "A", 1))))).toEqual([5, 1, 0]);
    expect(estimates(graph(makeGraph(addNode(graph(text)))))).toEqual([5, 3, 0, 0]);
  });

  test("are written back, and stand beside another format", () => {
    expect(graph(makeGraph(romania))).toEqual(romania);
    expect(graph("graph { a -- b }\nat(a) = 1, 2").nodes[0].at).toEqual([1, 2]);
  });

  test.each([
    ["A - B\nat(A) = 1", 'line 2: a place is written "at(A) = 91, 492".'],
    ["A - B\nat(A) = 1, x", 'line 2: the place "x" is not a number.'],
    ["A - B\nat(A) = 1, 2\nat(A) = 2, 2", 'line 3: "A" has another place above.'],
    [
      "estimates: straight-line\nA - B\nat(A) = 1, 2",
      'line 1: straight-line estimates need every node\'s place, and "B"',
    ],
  ])("%j is refused", (faulty, error) => {
    expect(parseGraph(faulty).error).toContain(error);
  });
});

test("practice ends with the path's cost and the estimates' soundness", () => {
  const given = graph(GRAPH_EXAMPLES.inconsistent.text);
  const questions = closingQuestions(run(given, { algorithm: "astar" }), finish(checkEstimates(given)));
  expect(questions.map(({ prompt, answer }) => [prompt, answer])).toEqual([
    ["What does S → B → C → G cost?", "9"],
    ["Are the estimates admissible?", "Yes"],
    ["Are the estimates consistent?", "No"],
  ]);
  for (const { choices, answer } of questions) expect(choices).toContain(answer);
});

describe("chance", () => {
  function solve(text) {
    const { tree, levels } = parseTree(text).value;
    return runTree(tree, { algorithm: "expectimax", levels });
  }

  test.each([
    ["[[3, 12, 9], [2, 4, 6], [15, 6, 0]]", 8, 0],
    [TREE_EXAMPLES.chance.text, 6, 1],
    // Russell and Norvig's pair of trees, in which leaves of the same order give another best move.
    ["levels: max, chance, min\n[[.9: [2, 2], .1: [3, 3]], [.9: [1, 1], .1: [4, 4]]]", 2.1, 0],
    ["levels: max, chance, min\n[[90%: [20, 20], 10%: [30, 30]], [9/10: [1, 1], 1/10: [400, 400]]]", 40.9, 1],
    ["[0.25: 4, 0.75: [8, 2]]", 7, null],
    ["[0.3, [0.1: 3, 0.9: 0]]", 0.3, 0],
  ])("%j is worth %d", (text, value, move) => {
    expect(looksLikeTree(text)).toBe(true);
    expect(solve(text)).toMatchObject({ value, move });
  });

  test("pruning above and below a chance node changes no value", () => {
    const game = {
      moves: ([tree]) => (typeof tree === "number" ? [] : [...tree.keys()]),
      play: ([tree, depth], move) => [tree[move], depth + 1],
      isMaximising: ([, depth]) => depth % 3 === 0,
      odds: ([tree, depth]) => (depth === 2 ? tree.map(() => 1 / tree.length) : undefined),
      score: ([leaf]) => leaf,
    };
    function plainly(tree, depth) {
      if (typeof tree === "number") return tree;
      const values = tree.map((child) => plainly(child, depth + 1));
      if (depth === 2) return values.reduce((sum, value) => sum + value) / values.length;
      return depth % 3 === 0 ? Math.max(...values) : Math.min(...values);
    }
    check(
      fc.property(anyTree(5, 3), fc.boolean(), (tree, prunes) => {
        expect(minimaxValue(game, [tree, 0], { prunes })).toBeCloseTo(plainly(tree, 0), 12);
      }),
    );
  });

  test.each([
    ["[[0.33: 1, 0.33: 2, 0.33: 3]]", "add up to 0.99"],
    ["[[0.5: 1, 2]]", "a child has no odds"],
    ["[[2: 1, -1: 2]]", '"2" is not from 0 to 1'],
    ["[\n[[0.5: 1, 0.5: 2]]]", "line 2: a node at depth 2 gives odds, but a player moves there"],
    ["levels: max, luck\n[[1, 2]]", 'line 1: the level "luck"'],
  ])("%j is refused", (text, error) => {
    expect(parseTree(text).error).toContain(error);
  });

  test("odds still add up after an edit", () => {
    const { tree } = parseTree("[[1/2: 1, 1/4: 2, 1/4: 3]]").value;
    expect(makeTree(editTree(tree, 4, () => undefined))).toBe("[[2/3: 1, 1/3: 2]]\n");
    expect(makeTree(editTree(tree, 1, withChild))).toBe("[[0.375: 1, 0.1875: 2, 0.1875: 3, 0.25: 0]]\n");
  });

  test("a wrong average is explained", () => {
    const result = solve("[[1, 2, 2]]");
    const [question] = treeQuestions(result);
    expect(question.answer).toBe(1.6667);
    expect(explainTreeAnswer(result, question, 2)).toMatch(/average: 1\/3 × 1 \+ 1\/3 × 2 \+ 1\/3 × 2\.$/);
  });
});
