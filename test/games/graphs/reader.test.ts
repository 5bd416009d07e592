import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addNode,
  parseAmount,
  removeEdge,
  removeNode,
  renameNode,
  setEdge,
  setEstimate,
  toggleGoal,
} from "../../../src/games/graphs/edit";
import { MAX_CHARACTERS } from "../../../src/games/graphs/limits";
import { parseGraph } from "../../../src/games/graphs/reader/graph";
import { parseTree } from "../../../src/games/graphs/reader/tree";
import { makeGraph } from "../../../src/games/graphs/writer";
import { anyGraph, edgesIn, graph } from "./cases";

const BOTH_WAYS = {
  "our notation": "A - B: 3  # both ways\nB - C: 1.5",
  spaces: "A B 3\nB  C   1.5\nEND OF INPUT",
  commas: "A,B,3\r\nB, C, 1.5\r\n",
  dashes: "A - B - 3\nB - C - 1.5",
  "tight dashes": "A-B-3\nB-C: 1.5",
  "a word processor's dashes": "A – B: 3\nB — C (1.5)",
  "a cost after a space": "A -- B 3\nB <-> C 1.5",
  "a header": "from,to,cost\nA,B,3\nB,C,1.5",
  "a header in another order, with more columns": "id;Weight;Source;Target;note\n1;3;A;B;x\n2;1,5;B;C;",
  "a header in another language": "始点\t終点\t距離\nA\tB\t3\nB\tC\t1.5",
  "a header with its own word for the cost": "from,to,fare\nA,B,3\nB,C,1.5",
  "a title and empty rows": "\ufeffsep=;\nWeek 3, sheet 2;;\n;;\nA;B;3\n;;\nB;C;1,5",
  "a title of three words": "Exercise sheet 3\n\nA B 3\nB C 1,5",
  "a title above our notation": "Week 3 - Search\nA - B: 3\nB - C: 1.5",
  "an empty first column": ",A,B,3,,\n,B,C,1.5,,",
  "quoted cells": '"A","B","3"\n"B","C","1.5"',
  "our notation in a spreadsheet": '"goal: B, C",\n"A - B: 3",\nB - C: 1.5,',
  "the counts above": "3 2\nA B 3\nB C 1.5",
  Markdown: "| From | To | Cost |\n|---|---|--:|\n| A | B | 3 |\n| B | C | 1.5 |",
  "a Japanese keyboard": "Ａ\u3000－\u3000Ｂ：３\nＢ、Ｃ、１．５",
  "each edge from both ends": "A B 3\nB A 3\nB C 1.5\nC B 1.5",
  tuples: "edges = [('A', 'B', 3), ('B', 'C', {'weight': 1.5})]",
  "a tuple a line": "(A, B, 3),\n(B, C, 1.5)",
  records:
    '{"nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B", "weight": 3}, {"source": "B", "target": "C", "weight": 1.5}]}',
};

const ONE_WAY = {
  arrows: "A->B:3\nC ← B: 1.5",
  "a list that says so": "directed: yes\nA B 3\nB C 1.5",
  JSON: JSON.stringify({ A: { B: 3 }, B: { C: 1.5 }, C: {} }, null, 2),
  pairs:
    "import heapq\ngraph = {\n  'A': [('B', 3)],  # the start\n  'B': [(1.5, 'C'),],\n  'C': None,\n}\nprint(graph)",
  JavaScript: "const graph = { A: [['B', 3]], B: [{ to: 'C', cost: 1.5 }] }; // done",
  "curled quotes": "{‘A’: {‘B’: 3}, “B”: {“C”: 1.5}}",
  "calls to dict": "roads = dict(A=dict(B=3), B=dict(C=1.5))",
  "pairs as keys": "{('A', 'B'): 3, ('B', 'C'): 1.5}",
};

test.each(Object.entries(BOTH_WAYS))("edges run both ways with %s", (_, text) => {
  expect(edgesIn(text)).toBe("A-B 3, B-C 1.5");
});

test.each(Object.entries(ONE_WAY))("edges run one way with %s", (_, text) => {
  expect(edgesIn(text)).toBe("A>B 3, B>C 1.5");
});

test.each([
  ["{2: [10, 1], 1: set([2])}", "2>10 1, 2>1 1, 1>2 1"],
  ["{'start': {'goal': 2}, 'goal': {'h': 1}}", "start>goal 2, goal>h 1"],
  ["{'A': {'B', 'C'}}", "A>B 1, A>C 1"],
  ["start,A,2\nA,goal,1", "start-A 2, A-goal 1"],
  ["start - A: 2\nA - end", "start-A 2, A-end 1"],
  ["1 2\n2 3", "1-2 1, 2-3 1"],
  ["3 2\n1 2 5\n2 3 4", "1-2 5, 2-3 4"],
  ["Room 1 -> Room 2\nRoom 2 -> Hall", "Room 1>Room 2 1, Room 2>Hall 1"],
  ["Cluj-Napoca - Baia Mare: 2\nBaia Mare,L'Aquila,3", "Cluj-Napoca-Baia Mare 2, Baia Mare-L'Aquila 3"],
  ["S' -> C#\n__proto__ -> constructor", "S'>C# 1, __proto__>constructor 1"],
  ["A -> B: 2\nA - B: 2", "A>B 2, B>A 2"],
])("%j is %s", (text, edges) => {
  expect(edgesIn(text)).toBe(edges);
});

test.each([
  "start: B\nGoal: A, C\nA - B\nB - C\nh(A) = 2, h(B)=1",
  "start,B,\ngoal,A,C\nA,B,1\nB,C,1\n\nnode,h\nA,2\nB,1",
  "A B\nB C\nheuristics:\nA: 2\nB 1\nstart = B\ngoals = A; C",
  "g = {'A': ['B'], 'B': ['C']}\nH = {'A': 2, 'B': 1}\nstart = 'B'\ngoals = ['A', 'C']",
  '{"start": "B", "goal": ["A", "C"], "graph": {"A": ["B"], "B": ["C"]}, "heuristic": {"A": 2, "B": 1}}',
])("%j gives the start, the goals and the estimates", (text) => {
  const nodes = [
    { name: "A", h: 2 },
    { name: "B", h: 1 },
    { name: "C", h: 0 },
  ];
  expect(parseGraph(text)).toMatchObject({ value: { graph: { start: "B", goals: ["A", "C"], nodes }, warnings: [] } });
});

test("the reader says how it read a text, and the user may say otherwise", () => {
  expect(parseGraph("A B 3\nB C 4").value.summary).toBe(
    "Read as an edge list: 3 nodes and 2 edges, running both ways. No start is given, so it is A, the first node. No goal is given, so the search visits all that it can reach.",
  );
  expect(edgesIn("A - B - 3", { isDirected: true })).toBe("A>B 3");
  expect(edgesIn("{A: {B: 3}}", { isDirected: false })).toBe("A-B 3");
  expect(parseGraph("start: X\nA - B", { start: "B", goals: ["A"] }).value.graph).toMatchObject({
    start: "B",
    goals: ["A"],
  });
});

test("an estimate for a name with no edge is pointed out", () => {
  expect(parseGraph("Mill - Bridge\nh(Brigde) = 2").value.warnings).toEqual([
    { line: 2, text: '"Brigde" has an estimate but no edge. Did you mean "Bridge"?' },
  ]);
});

test.each([
  ["", "no edge was found"],
  ["start: a\nA - B", 'line 1: the start "a" is not in the graph. Did you mean "A"?'],
  ["A - B\ngoal: B, X", 'line 2: the goal "X" is not in the graph'],
  ["start: A\nstart: B\nA - B", 'line 2: "B" is a second start'],
  ["A - B: -3", "line 1: the cost -3 is negative"],
  ["A B -3\nB C 1", "line 1: the cost -3 is negative"],
  ["A,B,x\nB,C,1", 'line 1: the cost "x" is not a number'],
  ["1,2,x\n2,3,1", 'line 1: the cost "x" is not a number'],
  ["1 2 3 4\n2 3 1", "line 1: "],
  ["A - B:", "line 1: the cost is missing"],
  ["A - B: inf", "must be finite"],
  ["A;B;1,234", "may be 1234 or 1.234"],
  ["A - B: 3\n\nB - A: 4", 'line 3: the edge from "B" to "A" costs 4 here and 3 on line 1'],
  ["{'A': {'B': 1,\n'B': 2}}", "line 2: the edge"],
  ["A - B\nh(A) = 1\nh(A) = 2", "line 3: "],
  ["A - B\nh(A = 1", "line 2: an estimate is written"],
  ["A B 3\nA 7", 'line 2: "A 7" has one name and a number'],
  ["A -> B -> C", "more than two names and a cost"],
  ["A ->", "line 1: a name is missing"],
  [
    "A B 1\nNew York Boston 4",
    'line 2: "New York Boston 4" is more than two names and a cost. Where names have spaces',
  ],
  ["New York Boston 4\nBoston Salem 1", "line 1: "],
  ["A - B\nC", 'line 2: "C" is not an edge'],
  ["A,B\nB: C, D\nC,D", "line 2: "],
  ["A - \x1b[2JB", 'the name "?[2JB" holds a control character'],
  ["{\n'A': {'B': 1,\n}", 'line 1: this line\'s "{" is never closed'],
  ["{'A': [('B', 1]}", '"]" does not close the "("'],
  ["{'A: ['B']}", "line 1: "],
  ["[".repeat(201), "nest more than 200 deep"],
])("%j is refused: %s", (text, message) => {
  expect(parseGraph(text).error).toContain(message);
});

const sorted = (given) => ({ ...given, nodes: given.nodes.toSorted((a, b) => (a.name < b.name ? -1 : 1)) });

test("a graph with any names is written so that it reads back the same", () => {
  const piece = fc.constantFrom(..."\"'#,;:=-> ()[]|%\\hé東3", "start", "goal", "from", "to", "node", "//", "Room 1");
  const names = fc.array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(anyGraph, names, (given, typed) => {
      const renamed = given.nodes.reduce(
        (now, { name }, at) => renameNode(now, name, typed[at].join("")).value ?? now,
        given,
      );
      expect(sorted(parseGraph(makeGraph(renamed)).value?.graph ?? renamed.nodes)).toEqual(sorted(renamed));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test("edits of the drawing rewrite the text", () => {
  let now = addNode(graph("goal: G; S -> A: 2; A -> S: 3; A - G; S - G: 9"));
  now = setEdge(now, { from: "S", to: "A", cost: parseAmount("1,5", "cost").value, isOneWay: false });
  now = toggleGoal(setEstimate(removeEdge(now, "G", "S"), "A", 1), "B");
  now = renameNode(now, "A", " Old  Mill ").value;
  expect(makeGraph(now)).toBe(
    "start: S\ngoal: G, B\nS - Old Mill: 1.5\nOld Mill - G: 1\nnodes: B\nh(S) = 0\nh(Old Mill) = 1\nh(G) = 0\nh(B) = 0\n",
  );
  expect(renameNode(now, "S", "G").error).toBe('"G" is taken.');
  expect(makeGraph(removeNode(removeNode(now, "S").value, "Old Mill").value)).toBe(
    "start: G\ngoal: G, B\nnodes: G, B\n",
  );
});

test("any text gives a value or a short fault with its line", () => {
  const token = fc.oneof(
    fc.constantFrom(..."AB12\n\n ,;:=-()[]{}'\"#\t|", "->", " - ", "h(", "start:", "goal", "branching: 2"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const samples = [
    ...Object.values(BOTH_WAYS),
    ...Object.values(ONE_WAY),
    "[[1, 2], [3, [4]]]",
    "branching: 2\n1 2 3 4",
  ];
  const spliced = fc
    .tuple(fc.constantFrom(...samples), fc.nat(60), fc.nat(6), token)
    .map(([text, at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost));
  const soup = fc.array(token, { maxLength: 30, size: "max" }).map((tokens) => tokens.join(""));
  fc.assert(
    fc.property(fc.oneof(soup, spliced), (text) => {
      for (const { ok, error } of [parseGraph(text), parseTree(text)]) {
        if (!ok) expect(error).toMatch(/^(line \d+: |no (edge|tree))\P{Cc}{10,250}$/u);
      }
      const read = parseGraph(text).value?.graph;
      if (read) expect(sorted(parseGraph(makeGraph(read)).value.graph)).toEqual(sorted(read));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([" ", ",", "a", '"', "h(", "-", "a ", "1", "[", "[]"])("a line of a megabyte of %j is refused", (unit) => {
  const text = `${unit.repeat(1_000_000 / unit.length)}x`;
  expect([parseGraph(text).ok, parseTree(text).ok]).toEqual([false, false]);
});

test("text past the limit is refused unread", () => {
  expect(parseGraph("A - B".padEnd(MAX_CHARACTERS + 1)).error).toContain("16 MiB");
});
