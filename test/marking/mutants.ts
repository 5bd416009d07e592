// Slips of one token or one line, and a second opinion on whether a slip changes any answer.
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { parseGraph } from "../../src/games/graphs/reader/graph";
import { parseTree } from "../../src/games/graphs/reader/tree";
import { countLeaves, nodesOf } from "../../src/games/graphs/trees/tree";
import { Runner } from "../../src/marking/harness/attempt";
import { graphWorld, treeWorld } from "../../src/marking/harness/world";
import { CASE_ALLOWANCE } from "../../src/marking/mark";
import { isGraphTask } from "../../src/marking/tasks";
import { SOUND } from "./sound";
import { studentOf } from "./student";

const SLIPS = [
  [/ > /g, " >= ", " < "],
  [/ < /g, " <= ", " > "],
  [/ >= /g, " > ", " <= "],
  [/ <= /g, " < ", " >= "],
  [/ \+ /g, " - ", " * "],
  [/ - /g, " + "],
  [/ \/ /g, " * "],
  [/ === /g, " !== "],
  [/ == /g, " != "],
  [/ not in /g, " in "],
  [/ and /g, " or "],
  [/ && /g, " || "],
  [/(?<=[(,=] ?|return )-(?=\w)/g, ""],
  [/\bmax\(/g, "min("],
  [/\bmin\(/g, "max("],
  [/\b(?:Infinity|99999|(?:math\.)?inf)\b(?!\n +def)/g, "0", "50"],
  [/\.pop\(\)/g, ".pop(0)", ".shift()"],
  [/\[::-1\]/g, ""],
  [/\[-1\]/g, "[0]"],
  [/\b0\b/g, "1"],
  [/ \+ cost\b/g, " + 1", ""],
  [/\bchild\b(?!,| in)/g, "state"],
  [/\balpha\b(?! =)/g, "beta"],
  [/\bbeta\b(?! =)/g, "alpha"],
  [/\b(?:break|continue)\b/g, "0"],
  [/\{problem\.start\}/g, "set(problem.start)"],
  [/(?<=^ +)[\w.[\]]+(?:\(.*\)| = .*);?$/gm, "0"],
];

export const MUTANTS = SOUND.flatMap((solution) =>
  SLIPS.flatMap(([pattern, ...others]) =>
    [...solution.source.matchAll(pattern)].flatMap(({ 0: found, index }) =>
      others.map((other) => {
        const [before, after] = [solution.source.slice(0, index), solution.source.slice(index + found.length)];
        const slip = `line ${before.split("\n").length}, "${found}" to "${other}"`;
        return { ...solution, source: before + other + after, title: `${solution.task} ${solution.style}: ${slip}` };
      }),
    ),
  ),
);

/** Every pair is joined or not by a coin, unlike the checker's own graphs. Least costs are by Floyd and Warshall. */
function graphTrial(task, random) {
  const size = 1 + random.below(9);
  const nameOf = (node) => `n${node}`;
  const density = 0.15 + 0.4 * random.fraction();
  const costs = range(size).map(() =>
    range(size).map(() => (random.fraction() < density ? 1 + random.below(12) : Infinity)),
  );
  const lengthOf = (cost) => (task === "bfs" && cost < Infinity ? 1 : cost);
  const least = costs.map((row, from) => row.map((cost, to) => (from === to ? 0 : lengthOf(cost))));
  for (const via of range(size))
    for (const from of range(size))
      for (const to of range(size)) least[from][to] = Math.min(least[from][to], least[from][via] + least[via][to]);
  const goal = size - 1;
  const share = random.fraction();
  const graph = {
    nodes: range(size).map((node) => ({ name: nameOf(node), h: Math.floor(share * Math.min(200, least[node][goal])) })),
    edges: costs.flatMap((row, from) =>
      row.flatMap((cost, to) => (cost < Infinity ? { from: nameOf(from), to: nameOf(to), cost, isOneWay: true } : [])),
    ),
    start: nameOf(0),
    goals: [nameOf(goal)],
  };
  function isRight(path) {
    if (!Array.isArray(path)) return path === null && least[0][goal] === Infinity;
    const nodes = path.map((name) => Number(String(name).slice(1)));
    const length = nodes.slice(1).reduce((sum, to, at) => sum + lengthOf(costs[nodes[at]]?.[to]), 0);
    return nodes[0] === 0 && nodes.at(-1) === goal && (task === "dfs" ? length < Infinity : length === least[0][goal]);
  }
  return { world: graphWorld(graph), isRight };
}

function treeTrial(task, random) {
  const spread = [2, 10, 200][random.below(3)];
  const grow = (depth) =>
    depth > 0 && (depth === 4 || random.below(4) === 0)
      ? random.below(2 * spread + 1) - spread
      : range(1 + random.below(3)).map(() => grow(depth + 1));
  const tree = grow(0);
  const [first, second] = random.below(2) ? ["max", "min"] : ["min", "max"];
  const levels = task === "expectimax" ? [first, "chance", second] : [first, second];
  function worth(part, depth) {
    if (typeof part === "number") return part;
    const values = part.map((child) => worth(child, depth + 1));
    const mover = levels[depth % levels.length];
    return mover === "chance" ? values.reduce((a, b) => a + b) / values.length : Math[mover](...values);
  }
  const isBest = (value) => Math.abs(value - worth(tree, 0)) < 1e-6;
  const isRight = (pair) => isBest(pair?.[0]) && isBest(worth(tree[String(pair[1]).slice(5) - 1] ?? Number.NaN, 1));
  return { world: treeWorld(nodesOf(tree, levels)), isRight };
}

export async function answersWrongly(solution, trials) {
  const runner = new Runner(await studentOf(solution), CASE_ALLOWANCE);
  for (const trial of range(trials)) {
    const { world, isRight } = (isGraphTask(solution.task) ? graphTrial : treeTrial)(solution.task, seeded(77, trial));
    const { ending } = await runner.attempt(solution.task, world);
    if (ending.kind !== "returned" || !isRight(ending.value)) return true;
  }
  return false;
}

/** Whether an example reads back, with at most 6 nodes or 12 leaves. */
export function isSmall(task, text) {
  return isGraphTask(task)
    ? parseGraph(text).value.graph.nodes.length <= 6
    : countLeaves(parseTree(text).value.tree) <= 12;
}
