import { counted } from "../../common/words";
import type { Counts } from "../../search/budget";
import type { Job } from "../../search/job";
import { NONE } from "../../search/nodes";
import { noHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import type { Graph } from "./graph";
import { type Network, networkOf, problemOf } from "./network";

/** A node whose h is above its least cost to a goal. */
export interface Overestimate {
  readonly name: string;
  readonly h: number;
  readonly cost: number;
}

/** An edge along which h falls by more than its cost. `edge` is its index in the graph. */
export interface Drop {
  readonly edge: number;
  readonly from: string;
  readonly to: string;
  readonly cost: number;
  readonly fromH: number;
  readonly toH: number;
}

export interface Verdict {
  readonly isAdmissible: boolean;
  /** No drop, and an h of 0 at every goal. */
  readonly isConsistent: boolean;
  readonly overestimates: readonly Overestimate[];
  readonly drops: readonly Drop[];
  /** Each node's least cost to a goal, in the order of the graph's nodes; `Infinity` where there is no way. */
  readonly trueCosts: readonly number[];
}

export function* checkEstimates(graph: Graph): Job<Counts, Verdict> {
  const network = networkOf(graph);
  const { names, arcs, estimates, goals, scale } = network;
  const costs = yield* costsToGoal(network);
  // Amounts with too many places to scale, such as straight-line distances, are out in their last digits.
  const exceeds = (h: number, most: number): boolean => h > most * (Number.isInteger(most) ? 1 : 1 + 1e-12);
  const overestimates = names.flatMap((name, node) =>
    exceeds(estimates[node], costs[node]) ? [{ name, h: estimates[node] / scale, cost: costs[node] / scale }] : [],
  );
  const drops = arcs
    .filter(({ from, to, cost }) => exceeds(estimates[from], cost + estimates[to]))
    .map(({ from, to, cost, edge }) => ({
      edge,
      from: names[from],
      to: names[to],
      cost: cost / scale,
      fromH: estimates[from] / scale,
      toH: estimates[to] / scale,
    }));
  const isConsistent = drops.length === 0 && goals.every((goal) => estimates[goal] === 0);
  return {
    isAdmissible: overestimates.length === 0,
    isConsistent,
    overestimates,
    drops,
    trueCosts: costs.map((cost) => cost / scale),
  };
}

/** Uniform-cost search against the arrows, from one more node that leads to every goal for nothing. */
function* costsToGoal(network: Network): Job<Counts, number[]> {
  const start = network.names.length;
  const arcs = [
    ...network.arcs.map(({ from, to, cost, edge }) => ({ from: to, to: from, cost, edge })),
    ...network.goals.map((to) => ({ from: start, to, cost: 0, edge: NONE })),
  ];
  const setup = { algorithm: "ucs", duplicates: "seen", ties: "oldest" } as const;
  const problem = problemOf({ ...network, names: [...network.names, ""], arcs, start, goals: [] }, setup);
  const costs = [...network.names.map(() => Infinity), 0];
  yield* search(
    problem,
    noHeuristic,
    setup,
    {},
    {
      start() {},
      visit() {},
      child(node, _, move) {
        const { from, to, cost } = arcs[move];
        if (node !== NONE) costs[to] = costs[from] + cost;
      },
    },
  );
  return costs.slice(0, -1);
}

/** A sentence on admissibility and one on consistency, each with the first offender. */
export function explainVerdict({ overestimates, drops, isConsistent }: Verdict): [string, string] {
  const [over] = overestimates;
  const [drop] = drops;
  const others = (count: number, noun: string): string =>
    count > 1 ? ` The same goes for ${counted(count - 1, `more ${noun}`)}.` : "";
  return [
    over
      ? `The estimates are not admissible: h(${over.name}) = ${over.h}, but its cheapest way to a goal costs ${over.cost}.${others(overestimates.length, "node")}`
      : "The estimates are admissible: none is above the true cost to a goal.",
    drop
      ? `They are not consistent: from ${drop.from} to ${drop.to}, h falls from ${drop.fromH} to ${drop.toH} along an edge that costs ${drop.cost}.${others(drops.length, "edge")}`
      : isConsistent
        ? "They are consistent: along no edge does h fall by more than its cost."
        : "They are not consistent: h is not 0 at every goal.",
  ];
}
