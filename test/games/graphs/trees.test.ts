import fc from "fast-check";
import { expect, test } from "vitest";
import { TREE_EXAMPLES } from "../../../src/games/graphs/examples";
import { looksLikeTree, parseLeaf, parseTree } from "../../../src/games/graphs/reader/tree";
import { bestOrder } from "../../../src/games/graphs/trees/ordering";
import { runTree, treeAt } from "../../../src/games/graphs/trees/run";
import { explainTreeStep } from "../../../src/games/graphs/trees/story";
import { editTree, makeTree, withChild } from "../../../src/games/graphs/trees/tree";
import { anyTree } from "./cases";

const anySetup = fc.record({
  algorithm: fc.constant("alphabeta"),
  root: fc.constantFrom("max", "min"),
  prune: fc.constantFrom("equal", "strict"),
});
const worth = (tree, isMax) =>
  typeof tree === "number" ? tree : (isMax ? Math.max : Math.min)(...tree.map((child) => worth(child, !isMax)));

test("alpha-beta gives minimax's value and its first best move, and every leaf is either seen or cut", () => {
  fc.assert(
    fc.property(anyTree(4, 3), anySetup, (tree, setup) => {
      const isMax = setup.root === "max";
      const value = worth(tree, isMax);
      const move = tree.findIndex((child) => worth(child, !isMax) === value);
      const pruned = runTree(tree, setup);
      expect(pruned).toMatchObject({ value, move });
      expect(runTree(tree, { ...setup, algorithm: "minimax" })).toMatchObject({
        value,
        move,
        visited: [...tree.flat(9).keys()],
      });
      const shown = treeAt(pruned, pruned.steps.length - 1);
      expect(pruned.nodes.flatMap(({ leaf }, node) => (shown[node].isCut ? [] : (leaf ?? [])))).toEqual(pruned.visited);
      expect(parseTree(makeTree(tree, setup)).value).toMatchObject({ tree, root: setup.root });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("no order of children prunes more than the best order", () => {
  const orders = (tree) =>
    typeof tree === "number"
      ? [tree]
      : tree.length === 0
        ? [[]]
        : tree.flatMap((child, at) =>
            orders(child).flatMap((first) => orders(tree.toSpliced(at, 1)).map((rest) => [first, ...rest])),
          );
  const shape = (tree) => (typeof tree === "number" ? `${tree}` : `[${tree.map(shape).sort()}]`);
  const trees = fc.oneof(anyTree(4, 2), anyTree(3, 3)).filter((tree) => tree.flat(9).length <= 9);
  fc.assert(
    fc.property(trees, anySetup, (tree, setup) => {
      const leaves = (order) => runTree(order, setup, 0).visited.length;
      expect(shape(bestOrder(tree, setup))).toBe(shape(tree));
      expect(leaves(bestOrder(tree, setup))).toBe(Math.min(...orders(tree).map(leaves)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("each example makes its point", () => {
  const tree = (key) => parseTree(TREE_EXAMPLES[key].text).value.tree;
  const setup = { algorithm: "alphabeta" };
  expect(runTree(tree("cuts"), setup)).toMatchObject({ value: 5, visited: [0, 1, 2, 3, 6, 7] });
  expect(runTree(tree("order"), setup).visited).toHaveLength(8);
  expect(runTree(bestOrder(tree("order"), setup), setup).visited).toHaveLength(5);
  expect(runTree(tree("equal"), setup).visited).toEqual([0, 1, 2]);
  expect(runTree(tree("equal"), { ...setup, prune: "strict" }).visited).toHaveLength(5);
});

test("a cut is told with α and β", () => {
  const run = runTree([[5], [4, 8, 7]], { algorithm: "alphabeta" });
  expect(
    explainTreeStep(
      run,
      run.steps.findIndex(({ cut }) => cut.length > 0),
    ),
  ).toBe(
    "C gets 4 from a leaf. Now α = 5 and β = 4, so α ≥ β: MAX gains nothing by coming here, and leaf 8 and leaf 7 are cut off. C returns 4.",
  );
});

test("a tree is edited at a node", () => {
  const tree = [[1, 2], [3]];
  expect(editTree(tree, 3, () => parseLeaf("−7").value)).toEqual([[1, -7], [3]]);
  expect(editTree(tree, 4, withChild)).toEqual([
    [1, 2],
    [3, 0],
  ]);
  expect(editTree(tree, 5, withChild)).toEqual([[1, 2], [[3]]]);
  expect(editTree(tree, 5, () => undefined)).toEqual([[1, 2]]);
});

test.each([
  "[[3, -5], [2.5, 9]]",
  "Exercise 2\r\ntree = ((3 −5)\r\n (2.5 9));  # MAX first",
  '"[[3, -5], [2.5, 9]]",,',
  "[[3; -5]; [2.5; 9]]",
  "branching: 2\n3 -5 2.5 9",
  "Branching factor;2;;\nleaves;3;-5;2,5;9",
  "leaves = [3, -5, 2.5, 9]\nbranching = 2",
  "tree = {'A': ['B', 'C'], 'B': [3, -5], 'C': [2.5, 9]}",
  '{"B": ["d", "e"], "A": ["B", "C"], "C": [2.5, 9], "d": 3, "e": -5}',
  "tree = {'A': ['B', 'C'], 'B': ['d', 'e'], 'C': ['f', 'g'], 'd': []}\nvalues = {'d': 3, 'e': -5, 'f': 2.5, 'g': 9}",
  "['A', ['B', ('d', 3), ('e', -5)], ['C', ('f', 2.5), ('g', 9)]]",
  "('A', [('B', [('d', 3), ('e', -5)]), ('C', [('f', 2.5), ('g', 9)])])",
  "branching,2\n3\n-5\n2.5\n9\n",
])("%j is a tree", (text) => {
  expect(looksLikeTree(text)).toBe(true);
  expect(parseTree(text).value?.tree).toEqual([
    [3, -5],
    [2.5, 9],
  ]);
});

test.each([
  ["[[1, 2],\n[3, x]]", 'line 2: the leaf "x" is not a number'],
  ["[1,2; 3,4]", "both commas and semicolons"],
  ["[[1, 2], []]", "line 1: a pair of brackets is empty"],
  ["[[1, 2], [3]", "never closed"],
  ["[[1, 2]], 3]", "line 1: "],
  ["[1, 2], [3, 4]", "a second tree begins here"],
  ["1 2 3 4", 'needs a line such as "branching: 2"'],
  ["branching: 3\n1 2 3 4", "needs 3 or 9 leaves, and there are 4"],
  ["{A: [B, 3],\nB: [c]}", 'line 2: "c" has neither children nor a value'],
  ["{A: [1], B: [2]}", "are both nobody's child"],
  ["{A: [B], B: [C], C: [B]}", "a node is its own descendant"],
  ["{1: [2, 3], 2: [3, 5], 3: [7]}", "2 may be a node or a leaf's value"],
  ["{A: [b, c], b: 1, c: 2}\n{b: 4}", 'line 2: "b" is given here and on line 1'],
  ["game = [[1], [2]]\nroot = 0", 'line 2: "root = 0" is a line of a script'],
  ["game = [[1], [2]]\ndef best(node):\n  return 1", "line 2: this is a script"],
  ["root: me\n[1]", 'line 1: write "root: max"'],
])("%j is refused: %s", (text, message) => {
  expect(parseTree(text).error).toContain(message);
});

test("a tree with numbered nodes takes its values from a second dictionary", () => {
  expect(parseTree("{0: [1, 2], 1: [3, 4]}\n{2: 7, 3: 1, 4: 0}").value.tree).toEqual([[1, 0], 7]);
});

test.each([
  ["[4, 7, 1, 2]", "--branching"],
  ["[[0, 1, 2], [1, 0, 3], [2, 3, 0]]", "--input matrix"],
  ["{A: [b, 2], b: 1, c: 5}", '"c" is not in the tree'],
])("%j is read with a warning of %s", (text, words) => {
  expect(parseTree(text).value.warnings).toEqual([{ line: 1, text: expect.stringContaining(words) }]);
});

test.each([
  "{'A': ['B', 'C'], 'B': []}",
  "{'A': [('B', 3)]}",
  "{'A': {'B': 3}}",
  "{1: [2, 3]}",
  "graph = {'A': ['B']}\nh = {'B': 0}",
  "graph = [[0, 1, 2], [1, 0, 3], [2, 3, 0]]",
])("%j does not look like a tree", (text) => {
  expect(looksLikeTree(text)).toBe(false);
});
