import { pick, type Random, seeded, shuffled } from "../../common/random";
import { range } from "../../common/range";
import { type Edge, type Graph, leads } from "../../games/graphs/graph";
import { CASES_A_TASK } from "../tasks";

const MOST_NODES = 14;
export const LETTERS: readonly string[] = [..."ABCDEFHIJKLMNO"];
/** With letters alone, code that takes a name for a list of its characters would pass. */
const WORDS = "Ash Bay Cove Dale Elm Ford Glen Hill Isle Lake Moor Oak Peak Reef Vale".split(" ");

/** Lowers estimates until none falls along an edge by more than its cost, and a goal's is 0. */
export function madeConsistent(graph: Graph): Graph {
  const estimates = new Map(graph.nodes.map(({ name, h }) => [name, graph.goals.includes(name) ? 0 : h]));
  const arcs = graph.edges.flatMap((edge) =>
    edge.isOneWay ? [edge] : [edge, { ...edge, from: edge.to, to: edge.from }],
  );
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const { from, to, cost } of arcs) {
      const most = cost + (estimates.get(to) ?? 0);
      if ((estimates.get(from) ?? 0) <= most) continue;
      estimates.set(from, most);
      hasChanged = true;
    }
  }
  return { ...graph, nodes: graph.nodes.map(({ name }) => ({ name, h: estimates.get(name) ?? 0 })) };
}

/** The start is the first name, and the last is a goal. */
function randomGraph(size: number, random: Random): Graph {
  const isOneIn = (count: number): boolean => random.below(count) === 0;
  const lettered = size === 1 ? ["S"] : ["S", ...shuffled(LETTERS, random).slice(0, size - 2), "G"];
  const names = isOneIn(3) ? shuffled(WORDS, random).slice(0, size) : lettered;
  const dearest = pick([1, 2, 4, 9, 30], random);
  const oneWayShare = pick([0, 0.5, 1, 1], random);
  const edges: Edge[] = [];
  function join(from: string, to: string, steps = 1): void {
    const isOneWay = from === to || random.fraction() < oneWayShare;
    if (edges.some((edge) => leads(edge, from, to) || (!isOneWay && leads(edge, to, from)))) return;
    edges.push({ from, to, cost: 1 + random.below(dearest * steps), isOneWay });
  }

  // Each node hangs from one of the few before it, which makes long ways, or from any, which makes wide ones.
  const reach = pick([2, 3, size], random);
  const isGoalCutOff = isOneIn(6);
  const joined = isGoalCutOff && size > 1 ? size - 1 : size;
  for (let node = 1; node < joined; node++) join(names[node - 1 - random.below(Math.min(node, reach))], names[node]);
  // A shortcut is dear in proportion to what it skips, so that the fewest steps are often not the cheapest.
  for (const _ of range(random.below(2 * size))) {
    const [from, to] = [random.below(size), random.below(joined)];
    if (from < joined && (from !== to || isOneIn(4))) join(names[from], names[to], 1 + 2 * Math.abs(from - to));
  }
  const goals = new Set([names[size - 1]]);
  if (isOneIn(5)) goals.add(pick(names, random));
  const highest = pick([0, dearest, dearest * size, 10 * dearest * size], random);
  return madeConsistent({
    nodes: names.map((name) => ({ name, h: random.below(highest + 1) })),
    edges: shuffled(edges, random),
    start: names[0],
    goals: [...goals],
  });
}

export function graphCases(seed: number): Graph[] {
  const lone = (goal: string): Graph => ({
    nodes: [...new Set(["S", goal])].map((name) => ({ name, h: 0 })),
    edges: [],
    start: "S",
    goals: [goal],
  });
  const sizeAt = (at: number): number => 2 + Math.floor((MOST_NODES - 1) * (at / CASES_A_TASK) ** 0.8);
  const random = range(CASES_A_TASK - 2).map((at) => randomGraph(sizeAt(at), seeded(seed, at)));
  return [lone("S"), lone("G"), ...random];
}
