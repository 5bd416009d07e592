import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { randomGraph, randomTree } from "../../../src/games/graphs/practice/random";
import { makeTree } from "../../../src/games/graphs/trees/tree";
import { makeGraph } from "../../../src/games/graphs/writer";
import { jsonLines, run } from "../command";

const GRAPH = "start: S\ngoal: G\nS - A: 2\nS - 橋: 1\nA -> G: 3\n橋 -> G: 6\nh(A) = 3\n";
const search = (flags, input) => run(["search", ...flags.split(" ")], input);

test("it prints the table, the answer and the verdict, and says how it read the text", async () => {
  expect(await search("-", GRAPH)).toEqual({
    code: 0,
    stderr: "Read as plyground's notation: 4 nodes and 4 edges, 2 of them one way.\n",
    stdout: [
      "Step  Node  g  h  f  Note   Frontier (f)",
      "   0                 start  S (0)",
      "   1  S     0  0  0         橋 (1), A (5)",
      "   2  橋    1  0  1         A (5), G (7)",
      "   3  A     2  3  5         G (5), G (7)",
      "   4  G     5  0  5  goal   G (7)",
      "",
      "A*: S → A → G costs 5, with 3 nodes expanded.",
      "The estimates are admissible: none is above the true cost to a goal.",
      "They are not consistent: from A to S, h falls from 3 to 0 along an edge that costs 2.",
      "",
    ].join("\n"),
  });
});

test.each([
  ["--algorithm dfs --children reversed", GRAPH, { path: ["S", "橋", "G"], cost: 7, expanded: ["S", "橋"] }],
  ["--from G --to S", GRAPH, { path: null, cost: null, expanded: ["G"] }],
  ["--to 橋", Buffer.from(`\ufeff${GRAPH}`, "utf16le"), { path: ["S", "橋"], cost: 1, expanded: ["S"] }],
  ["--directed --from B", "A,B,1", { path: null, cost: null, expanded: ["B"] }],
  ["--root min", "[[3, 5], [9, 2]]", { value: 5, move: 0, visited: [0, 1, 2] }],
  [
    "--branching 2 --best-order",
    "2 9 5 3",
    {
      value: 3,
      move: 0,
      visited: [0, 1, 2],
      tree: [
        [3, 5],
        [2, 9],
      ],
    },
  ],
])("--json %s", async (flags, input, answer) => {
  expect(await search(`--json ${flags}`, input)).toEqual({
    code: 0,
    stdout: `${JSON.stringify(answer)}\n`,
    stderr: expect.stringMatching(/^Read as [^\n]*\n$/),
  });
});

test("a start that was assumed is noted beside the JSON too", async () => {
  expect((await search("--json", "B,A,1")).stderr).toContain("No start is given, so it is B");
});

test("--input settles a text that fits two formats", async () => {
  const text = "3 2 1\n1 2 8\n2 3 9";
  const asked = await search("--json --from 1 --to 3", text);
  expect([asked.code, asked.stderr]).toEqual([2, expect.stringMatching(/line 1: .*--input counted or --input edges/)]);
  expect(JSON.parse((await search("--json --from 1 --to 3 --input counted", text)).stdout).cost).toBe(17);
  expect(JSON.parse((await search("--json --from 1 --to 3 --input edges --undirected", text)).stdout).cost).toBe(9);
});

test("a second file gives the estimates, and its warnings bear its name", async () => {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "h.csv");
  writeFileSync(file, "node,h\nA,9\nB,1\nX,0\n");
  const { stdout, stderr } = await run(["search", "-", file, "--json", "--to", "G"], "S A 1\nS B 1\nA G 9\nB G 1");
  expect(JSON.parse(stdout).expanded).toEqual(["S", "B"]);
  expect(stderr).toContain(
    `${file}, line 4: "X" has an estimate but no edge.\nRead the estimates of 2 of the 4 nodes.`,
  );
});

test("every warning is shown", async () => {
  const strangers = Array.from({ length: 25 }, (_, at) => `h(X${at}) = 1\n`).join("");
  expect((await search("--json", GRAPH + strangers)).stderr.match(/but no edge/g)).toHaveLength(25);
});

test("--compare gives a row an algorithm, and a table for another program stands alone", async () => {
  const { stdout } = await search("--compare --format csv", GRAPH);
  expect(stdout).toMatch(/^("[^\n]*\r\n){10}$/);
  expect(jsonLines((await search("--compare --json --limit 1", GRAPH)).stdout).map(({ cost }) => cost)).toEqual([
    5,
    5,
    5,
    null,
    null,
    7,
    5,
    5,
    5,
    null,
  ]);
});

test("a search that would never end exits 1, and says why", async () => {
  const { code, stdout, stderr } = await search("--algorithm dfs --duplicates none --max-nodes 5000 --json", GRAPH);
  expect([code, JSON.parse(stdout).stopped]).toEqual([1, "out-of-nodes"]);
  expect(stderr).toMatch(/budget.*cycle/);
});

test.each([
  ["--json", "A - B: -1", /^standard input, line 1: the cost -1 is negative/],
  ["--json", 'A,B,1\n"Old\nMill",B,2', /line 2: a quotation mark is not closed/],
  ["--to X", GRAPH, /^standard input: the goal "X" is not in the graph/],
  ["--algorithm dls", GRAPH, /needs --limit/],
  ["--algorithm bfs --limit 2", GRAPH, /only with --algorithm dls or ids/],
  ["--algorithm minimax", GRAPH, /looks like a graph/],
  ["--input dot --algorithm minimax", GRAPH, /does not go with --algorithm minimax/],
  ["- -", GRAPH, /Only one file/],
  ["no-such-file", "", /cannot be read: no such file/],
])("%s exits 2 before any answer", async (flags, input, message) => {
  expect(await search(flags, input)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("--random gives the page's exercise, with its answer key", async () => {
  const [graph, tree] = [makeGraph(randomGraph(7, "easy")), makeTree(randomTree(7, "hard"))];
  const [key] = jsonLines((await search("--random easy --seed 7 --json")).stdout);
  const [typed] = jsonLines((await search("--json", graph)).stdout);
  expect(key).toEqual({ ...typed, exercise: graph, admissible: true, consistent: true });
  const { stdout } = await search("--random hard --seed 7 --algorithm alphabeta");
  expect(stdout).toBe(`${tree}\nAnswer key\n\n${(await search("-", tree)).stdout}`);
});

test("a tree with odds is searched by expectimax, under the levels that are named", async () => {
  const { stdout } = await search("--json --levels max,chance,min", "[[0.25: 4, 0.75: [8, 2]], 2]");
  expect(jsonLines(stdout)).toEqual([{ value: 2.5, move: 0, visited: [0, 1, 2, 3] }]);
});

test.each([
  ["--algorithm beam", GRAPH, "needs --width"],
  ["--backtrack", GRAPH, "only with --algorithm hill"],
  ["--seed 3", GRAPH, "only with --random"],
  ["--straight-line", GRAPH, '"S" has none'],
  ["--algorithm alphabeta", "[[0.5: 1, 0.5: 2]]", "Use --algorithm expectimax"],
])("%s is refused where it does not fit", async (flags, input, cause) => {
  expect(await search(flags, input)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
