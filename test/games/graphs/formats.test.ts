import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../src/common/range";
import { MAX_DOT_CHARACTERS } from "../../../src/games/graphs/limits";
import { FORMAT_NAMES } from "../../../src/games/graphs/reader/format";
import { parseEstimates, parseGraph } from "../../../src/games/graphs/reader/graph";
import { edgesIn, graph, run } from "./cases";
import { arcsOf } from "./reference";
import { WRITERS } from "./writers";

const SPELLINGS = [
  String,
  (node) => "SABHGE"[node - 1],
  (node) => ["Mill", "Quay", "Tower", "橋", "Café", "n_6"][node - 1],
];
const pairs = range(6).flatMap((to) => range(to).map((from) => [from + 1, to + 1]));
/** The first node has three neighbours, which no one edge could be taken for. */
const anyCase = fc
  .record({
    chosen: fc.shuffledSubarray(
      pairs.filter(([from]) => from > 1),
      { minLength: 2 },
    ),
    costs: fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 13, maxLength: 13 }),
    spelling: fc.nat(SPELLINGS.length - 1),
  })
  .map(({ chosen, costs, spelling }) => {
    const ends = [[1, 2], [1, 3], [1, 4], ...chosen.map((pair, at) => (costs[at] % 2 ? pair.toReversed() : pair))];
    return { given: { nodes: [1, 2, 3, 4, 5, 6], edges: ends.map((pair, at) => [...pair, costs[at]]) }, spelling };
  });
const arcsIn = ({ graph }) =>
  arcsOf(graph)
    .map(({ from, to, cost }) => `${from} ${to} ${cost}`)
    .sort();

test("every format has a writer here", () => {
  expect(new Set(Object.values(WRITERS).map(({ format }) => format))).toEqual(new Set(FORMAT_NAMES));
});

describe.each(Object.entries(WRITERS))("%s", (_, { format, write, isBothWays, isNumbered, isBare }) => {
  test("reads back the same, told or not", () => {
    fc.assert(
      fc.property(anyCase, ({ given, spelling }) => {
        const name = isNumbered ? String : SPELLINGS[spelling];
        const text = write(given, name).join("\n");
        const edges = given.edges.map(([from, to, cost]) => ({
          from: name(from),
          to: name(to),
          cost: isBare ? 1 : cost,
          isOneWay: !isBothWays,
        }));
        const told = parseGraph(text, { format });
        expect(told.error ?? arcsIn(told.value), text).toEqual(arcsIn({ graph: { edges } }));
        expect(told.value.warnings, text).toEqual([]);
        const untold = parseGraph(text);
        if (untold.ok) expect(untold.value, text).toMatchObject({ format, graph: told.value.graph });
        else expect([name, untold.error], text).toEqual([String, expect.stringContaining("the text fits both")]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("after one line is damaged, gives a fault, a warning, or a graph that differs only in that line", () => {
    const slip = fc.constantFrom("", "", " ", ..."x7,;:-.|()[]{}\"'#>=\t", "->", " 9", " Q");
    fc.assert(
      fc.property(anyCase, fc.nat(), fc.nat(), fc.nat(2), slip, ({ given, spelling }, pick, place, lost, typed) => {
        const name = isNumbered ? String : SPELLINGS[spelling];
        const lines = write(given, name);
        const before = parseGraph(lines.join("\n"));
        fc.pre(before.ok);
        const at = pick % lines.length;
        const cut = place % (lines[at].length + 1);
        const text = lines.with(at, lines[at].slice(0, cut) + typed + lines[at].slice(cut + lost)).join("\n");
        const after = parseGraph(text);
        // A line that lists the names is where each of them is spelled.
        if (!after.ok || after.value.warnings.length > 0 || lines[at].startsWith("nodes =")) return;
        // An edge is a line's own if leaving the edge out changes that line.
        const own = given.edges.filter((edge) => {
          const without = write({ ...given, edges: given.edges.filter((other) => other !== edge) }, name);
          return !without.some((line) => line.replace(/^\d+\. /, "") === lines[at].replace(/^\d+\. /, ""));
        });
        const isOwn = (arc) =>
          own.some((edge) => [edge, [edge[1], edge[0]]].some(([a, b]) => arc.startsWith(`${name(a)} ${name(b)} `)));
        expect(arcsIn(after.value), text).toEqual(
          expect.arrayContaining(arcsIn(before.value).filter((arc) => !isOwn(arc))),
        );
        expect(after.value.graph.edges.length, text).toBeLessThanOrEqual(given.edges.length + own.length + 2);
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 150) },
    );
  });
});

test.each([
  ["from,to,cost\nGate 1; north,Lab,4", "Gate 1; north-Lab 4"],
  ["Gate 1; north,Lab,4", "Gate 1; north-Lab 4"],
  ["Paris, FR;Lyon, FR\nLyon, FR;Nice", "Paris, FR-Lyon, FR 1, Lyon, FR-Nice 1"],
  ["Source,Target,Type\na,b,Directed\nb,c,Undirected", "a>b 1, b-c 1"],
  ["2 -> 0 4 5\n0 -> 2", "2>0 1, 2>4 1, 2>5 1, 0>2 1"],
  ["0 -> 3\n2 -> 1,6", "0>3 1, 2>1 1, 2>6 1"],
  ["F: G H\nG: H\nH:", "F-G 1, F-H 1, G-H 1"],
  ["A: [B, C]\nB: [C]", "A-B 1, A-C 1, B-C 1"],
  ["A: B 3, Old Mill 4\nOld Mill: (B, 2)", "A-B 3, A-Old Mill 4, Old Mill-B 2"],
  ["A -> B: 3, C: 4", "A>B 3, A>C 4"],
  ["input: adjacency\na b c\nb c", "a-b 1, a-c 1, b-c 1"],
  ["0 2 0 0\n0 0 3 0\n0 0 0 4\n5 0 0 0", "0>1 2, 1>2 3, 2>3 4, 3>0 5"],
  ["  A B C\nA - 2 inf\nB 2 - 3\nC inf 3 -", "A-B 2, B-C 3"],
  ["A,B,C,D\n0,2,0,0\n2,0,3,0\n0,3,0,0\n0,0,0,0", "A-B 2, B-C 3"],
  ["| | A | B |\n|-|-|-|\n| A | 0 | 2 |\n| B | 0 | 0 |", "A>B 2"],
  ["towns = ['A', 'B', 'C']\nm = np.array([[0, 2, float('inf')], [2, 0, 3], [inf, 3, 0]])", "A-B 2, B-C 3"],
  ["c(S,A) = 2, c(A,G) = 1.5", "S-A 2, A-G 1.5"],
  ["a,b,{'color': '#f00', 'weight': 2}\nb,c,{'weight': 1}", "a-b 2, b-c 1"],
  [
    '/* x */ strict digraph "G" {\nedge [weight=2]\na -> {b; c} -> "d e"\nsubgraph s { c -> a [dir=both, weight=2] } }',
    "a>b 2, a>c 2, b>d e 2, c>d e 2, c>a 2",
  ],
  [
    "```mermaid\ngraph TD;\n%% x\nA((Go)) -- 2 --> B{Shop} & C:::hot;\nB ---|3| C -. 4 .-> D[(x)]\nstyle A fill:#f9f\n```",
    "A>B 2, A>C 2, B-C 3, C>D 4",
  ],
  ["A[Home] --> B[Shop]\nB --> C", "A>B 1, B>C 1"],
  ["c x\np edge 3 2\ne 1 2\ne 2 3", "1-2 1, 2-3 1"],
  ["• A - B: 1\n* B - C: 2", "A-B 1, B-C 2"],
  ["(1) A B 1\n(2) B C 2", "A-B 1, B-C 2"],
  ["start: 1. Mai\n1. Mai - B: 2", "1. Mai-B 2"],
  ["A -B: 1\nB- C: 4\nC - > D\n1 -2: 3", "A-B 1, B-C 4, C>D 1, 1-2 3"],
])("%j is %s, without a warning", (text, edges) => {
  expect(edgesIn(text)).toBe(edges);
  expect(parseGraph(text).value.warnings).toEqual([]);
});

test.each([
  ["1 -> 2 4\n2 -> 3 5", "1>2 4, 2>3 5", 1, "also fits lists of neighbours"],
  ["A -> Old Mill", "A>Old Mill 1", 1, "also fits lists of neighbours"],
  ["1 -> 2 4\n4 -> 5 6 2", "1>2 1, 1>4 1, 4>5 1, 4>6 1, 4>2 1", 2, 'only "4 -> 5 6 2" makes'],
  ["A,B,2\nStart,B\nB,C,1", "A-B 2, Start-B 1, B-C 1", 2, "has no cost"],
  ["Start,B\nStart,A,2", "Start-B 1, Start-A 2", 1, "has no cost"],
  ["from,to,cost\nS,A,\nA,G,5", "S-A 1, A-G 5", 2, "has no cost"],
  ["Source,Target,Type,Wieght\na,b,Directed,5", "a>b 1", 1, 'the column "Wieght" was skipped'],
  [",from,to,cost\nA,B,5", "B-5 1", 1, 'the column "cost" is empty'],
  ["A B 7\nA B 4", "A-B 4", 2, "The cheaper was kept"],
  ["2 2\n1 2 7\n2 1 4", "2-1 4", 3, "The cheaper was kept"],
  ["A -> B: 1\nA <-> B: 3", "A>B 1, B>A 3", 2, "The cheaper was kept"],
  ["3 2\n1 2\n2 3", "1-2 1, 2-3 1", 1, "read as the counts"],
  ["A,B,1\nB,C,2\nC - D: 3", "A-B 1, B-C 2, C-D 3", 3, "written unlike the others"],
  ["S - A: 1\nA - B4", "S-A 1, A-B4 1", 2, 'Did you mean "B: 4"?'],
  ["A - B: 1\nh B = 1", "A-B 1", 2, 'read as "h(B) = 1"'],
  ["A B 1\nh B = 1", "A-B 1", 2, 'read as "h(B) = 1"'],
  ["A - b\nB - A", "A-b 1, B-A 1", 2, "differ only in case"],
  ["A - Tower\nTower - B\nC - Towre", "A-Tower 1, Tower-B 1, C-Towre 1", 3, 'Did you mean "Tower"?'],
  ["A: B, G\ngaol: G", "A-B 1, A-G 1, gaol-G 1", 2, 'Did you mean "goal"?'],
  ["A: B, end\nend: B", "A-B 1, A-end 1", 2, "read as a setting"],
  ["graph LR\nA -->|5 km| B", "A>B 1", 2, "is not a number"],
  ["digraph { a -> b [weight=2, label=5] }", "a>b 2", 1, "though its label"],
  ["p sp 2 2\na 1 2 3", "1>2 3", 1, "counts 2 edges"],
  [",A,B,C\nA,0,0,2\nB,-,0,1\nC,-,-,0", "A>C 2, B>C 1", 2, "a 0 was read as no edge"],
  ["g = {A: [B]}\ndef walk():\n    seen = [(g, 0)]", "A>B 1", 2, "skipped, as far as line 3"],
])("%j is %s, with a warning on line %i", (text, edges, line, words) => {
  expect(edgesIn(text)).toBe(edges);
  expect(parseGraph(text).value.warnings).toContainEqual({ line, text: expect.stringContaining(words) });
});

test("names in a series are no slips", () => {
  expect(parseGraph("Room 1 - Room 2: 1\nCityA - CityB: 2\nNode A - Node B: 3\nn101 - n110: 1").value.warnings).toEqual(
    [],
  );
});

test.each([
  ["in another letter case", ",A,B,C\na,0,1,0\nb,0,0,2\nc,3,0,0", ["a b 1", "b c 2", "c a 3"]],
  ["in another order", ",C,A,B\nA,0,0,1\nB,2,0,0\nC,0,3,0", ["A B 1", "B C 2", "C A 3"]],
  ["apart by letter case alone", ",a,A\nA,1,0\na,0,2", ["A a 1", "a A 2"]],
])("a matrix whose columns are named %s is read by name", (_, text, arcs) => {
  expect(arcsIn(parseGraph(text).value)).toEqual(arcs);
});

test.each([
  ["3 2 1\n1 2 8\n2 3 9", "line 1: the text fits both an edge list below its counts and an edge list"],
  ["0 1 4\n1 0 2\n4 2 0", "the text fits both a matrix and an edge list"],
  ["4 3\n1 2 8\n2 3 9", "line 1: this line counts 3 edges, and 2 lines follow"],
  ["A - B\ngaol: B", 'line 2: "gaol" is no setting. Did you mean "goal"?'],
  ["strat: A\nA B 1\nB C 1", 'line 1: "strat" is no setting. Did you mean "start"?'],
  ["A,B,1\nB,C,1\nC D", 'line 3: "C D" is not an edge of this list, which has commas'],
  ["from,to,cost\nGate, north,Lab,4", 'line 2: "Gate, north,Lab,4" has 4 cells, and the header 3'],
  ["A: B(2), C", 'line 1: the neighbour "C" has no cost'],
  [",A,B\nA,0,1\nB,1", "line 3: this row of the matrix has 1 cell, not 2"],
  [",Ayr,Bute,Coll\nAir,0,1,2\nBute,1,0,3\nColl,2,3,0", 'line 2: this row is "Air", and no column is'],
  [",Ayr,Bute,Coll\nAyr,0,1,2\nBut,1,0,3\nColl,2,3,0", 'line 3: this row is "But", and no column is'],
  [",A,B,C\nA,0,1,2\nB,1,0,3\nb,2,3,0", 'line 4: "b" has two rows'],
  [",A,B,Remarks\nA,0,1,port\nB,1,0,town", "the matrix has 3 columns and 2 rows"],
  [",A,B\nA,0,n/a\nB,1,0", 'line 2: the cost "n/a" is not a number'],
  ["graph {\na -> b }", 'line 2: the DOT cannot be read from "-> b }" on. A "graph" has "--"'],
  ["graph TD\nA --> ", "line 2: this line of Mermaid ends too soon"],
  ["p sp 2 1\na 1 3 5", 'line 2: the node "3" is not a number from 1 to 2'],
  ["% x\nedge(a, b).\nedge(b, c).", "line 2: these are Prolog facts"],
  ["link(a,b,2).", "line 1: these are Prolog facts"],
  ["m = UndirectedGraph(dict(A=dict(B=1), B=dict(C=2)))", "line 1: this is a call in a script"],
  ["g.add_edge('A', 'B', 3)\ng.add_edge('B', 'C', 1)", "line 1: this is a call in a script"],
  ["n = int(input())\nfor i in range(n):\n    read(i)", "line 2: this is a script"],
  ["start_state: A\nA 0 B 1.0", "line 1: this is a course's test file"],
  ["BFS\nA\nB\n1\nA B 2", "line 4: this is a test file with sections"],
  ['<?xml version="1.0"?>\n<graphml>\n</graphml>', "line 1: this is XML"],
])("%j is refused: %s", (text, message) => {
  expect(parseGraph(text).error).toContain(message);
});

test("DOT past its limit is refused unread", () => {
  expect(parseGraph("graph { a -- b }".padEnd(MAX_DOT_CHARACTERS + 1)).error).toContain("2 MiB");
});

test.each([
  "A B 1\nB C 1\nEND OF INPUT\n\nA 2\nB 1\nEND OF INPUT",
  "A,B,1\nB,C,1\nA,2\nB,1",
  "A - B\nB - C\nA: 2\nB = 1",
  "A B\nB C\n\nA 2\nB 1",
  'graph { A [h=2]; B [label="B\\nh=1"]; A -- B -- C }',
  "h(A) = 2\ngraph LR\nA --- B[B, h=1] --- C",
])("%j has estimates", (text) => {
  expect(parseGraph(text).value).toMatchObject({
    graph: { nodes: [{ h: 2 }, { h: 1 }, { name: "C", h: 0 }] },
    warnings: [],
  });
});

test.each([
  "Old Mill 2\nB 1",
  "city;heuristic\nOld Mill;2,0\nB;1",
  "h = {'Old Mill': 2, 'B': 1}",
  "h(Old Mill) = 2\nh(B) = 1",
])("%j is a second text of estimates", (text) => {
  expect(parseEstimates(text, graph("Old Mill - B")).value).toMatchObject({
    graph: { nodes: [{ h: 2 }, { h: 1 }] },
    warnings: [],
  });
});

test("a second text that holds edges is refused", () => {
  expect(parseEstimates("A 1\nA,B,3", graph("A - B")).error).toContain(
    'line 2: "A,B,3" is not a name and its estimate',
  );
});

test("a judge's last line gives the start and the goal, which need have no edge", () => {
  expect(parseGraph("4 2\n1 2 5\n2 3 1\n2 4").value.graph).toMatchObject({ start: "2", goals: ["4"] });
});

test("a diagram's label may stand for its node", () => {
  expect(parseGraph("goal: Shop\ngraph TD\nA --> B[Shop]").value.graph.goals).toEqual(["B"]);
});

test("neighbours that are listed from both ends keep each node's order", () => {
  const { expanded } = run(graph("start: C; A: B C; B: A C; C: B A"), { algorithm: "bfs" });
  expect(expanded).toEqual(["C", "B", "A"]);
});

test.each([
  "nodes: A, B",
  "start: A\ngoal: B",
  "{A: [], B: []}",
  "A:\nB:",
  "graph { A; B }",
  "graph TD\nA\nB[x]",
  ",A,B\nA,0,0\nB,0,0",
])("%j has nodes and no edges", (text) => {
  expect(parseGraph(text).value?.graph).toMatchObject({ nodes: [{ name: "A" }, { name: "B" }], edges: [], start: "A" });
});
