import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { MAX_EDGES, MAX_LEAVES } from "../../src/games/graphs/limits";
import { cold } from "./cold";
import { table, target } from "./report";

/** Each node leads to the next and to three far ones, and the goal is out of reach, so that a search visits them all. */
function arcsOf(count) {
  const random = seeded(1);
  const nodes = count / 4;
  return range(nodes).map((from) =>
    [1, 17, 301, 1009].map((step) => [`n${from}`, `n${(from + step) % nodes}`, 1 + random.below(99)]),
  );
}

const lines = (count, write) => arcsOf(count).flat().map(write).join("\n");
const ours = (count) => lines(count, ([from, to, cost]) => `${from} -> ${to}: ${cost}`);
const dictionary = (count) =>
  JSON.stringify(
    Object.fromEntries(arcsOf(count).map((arcs) => [arcs[0][0], Object.fromEntries(arcs.map((arc) => arc.slice(1)))])),
  );

const neighbours = (count) =>
  arcsOf(count)
    .map((arcs) => `${arcs[0][0]} -> ${arcs.map(([, to, cost]) => `${to}(${cost})`).join(", ")}`)
    .join("\n");
const numbered = (count, mark) =>
  lines(count, ([from, to, cost]) => `${mark}${Number(from.slice(1)) + 1} ${Number(to.slice(1)) + 1} ${cost}`);
const dot = (count) => `digraph {\n${lines(count, ([from, to, cost]) => `${from} -> ${to} [weight=${cost}]`)}\n}`;

function matrix(count) {
  const nodes = range(Math.round(Math.sqrt(count)));
  return nodes.map((from) => nodes.map((to) => (from === to ? 0 : 1 + ((from * 7 + to) % 99))).join()).join("\n");
}

function leaves(count) {
  const random = seeded(1);
  return `branching: 10\n${range(count)
    .map(() => random.below(100))
    .join(" ")}`;
}

const CASES = [
  ["our notation, ucs", ours, ["--json"]],
  ["our notation, the table", ours, []],
  ["CSV, dfs", (count) => lines(count, (arc) => arc.join()), ["--json", "--algorithm", "dfs"]],
  ["a dictionary, bfs", dictionary, ["--json", "--algorithm", "bfs"]],
  ["lists of neighbours, bfs", neighbours, ["--json", "--algorithm", "bfs"]],
  ["Mermaid, ucs", (count) => `graph LR\n${lines(count, ([a, b, cost]) => `${a} -->|${cost}| ${b}`)}`, ["--json"]],
  ["NetworkX, ucs", (count) => lines(count, ([a, b, cost]) => `${a} ${b} {'weight': ${cost}}`), ["--json"]],
  ["DIMACS, ucs", (count) => `p sp ${count / 4} ${count}\n${numbered(count, "a ")}`, ["--json"]],
  ["a judge's list, ucs", (count) => `${count / 4} ${count}\n${numbered(count, "")}`, ["--json"]],
  ["a full matrix, ucs", matrix, ["--json"]],
  ["DOT of half as many edges, ucs", (count) => dot(count / 2), ["--json"]],
  ["a tree, the best order", leaves, ["--json", "--best-order"]],
];

function search(text, flags, wanted = 0) {
  const run = cold(["search", ...flags], text);
  if (run.status !== wanted) throw new Error(`search ${flags.join(" ")} exits ${run.status}. ${run.stderr}`);
  return run;
}

export function run() {
  const rows = CASES.map(([name, write, flags]) => [name, search(write(10_000), flags), search(write(100_000), flags)]);
  const shown = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  table(
    "Cold runs of plyground search, by edges or leaves",
    rows.map(([name, small, large]) => ({ run: name, "10,000": shown(small), "100,000": shown(large) })),
  );
  for (const measure of ["seconds", "megabytes"]) {
    const growth = Math.max(...rows.map(([, small, large]) => large[measure] / small[measure]));
    target(`ten times the size takes at most 12 times the ${measure}`, growth.toFixed(1), growth <= 12);
  }

  const cycle = "start: I\ngoal: F\nI - N: 87\nI - V: 92\nV - F: 400\nh(I) = 200\nh(N) = 150\nh(V) = 220";
  const [oldest, alphabetical] = ["oldest", "alphabetical"].map(
    (ties) => search(cycle, ["--json", "--algorithm", "greedy", "--duplicates", "none", "--ties", ties], 1).seconds,
  );
  const slowing = alphabetical / oldest;
  target("round a cycle, alphabetical ties take at most twice as long", slowing.toFixed(1), slowing <= 2);

  table(
    "At the limits and past them",
    [
      ["the most edges", search(ours(MAX_EDGES), ["--json"])],
      ["too many edges", search(ours(MAX_EDGES + 1000), ["--json"], 2)],
      ["the most leaves", search(leaves(MAX_LEAVES), ["--json"])],
      ["too many leaves", search(leaves(MAX_LEAVES + 1), ["--json"], 2)],
      ["more than 16 MiB", search("A - B\n".repeat(3_000_000), ["--json"], 2)],
      ["a search without end", search("A - B", ["--json", "--algorithm", "dfs", "--duplicates", "none"], 1)],
    ].map(([name, result]) => ({ run: name, took: shown(result) })),
  );
}
