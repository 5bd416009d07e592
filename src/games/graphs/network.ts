// A graph in numbers, for the search. A state is a node's index, and a move an arc's.

import { range } from "../../common/range";
import type { Problem } from "../../search/problem";
import type { Graph } from "./graph";
import type { Setup } from "./setup";

/** One direction of an edge. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** Its index in the graph's edges. */
  readonly edge: number;
}

export interface Network {
  readonly names: readonly string[];
  readonly arcs: readonly Arc[];
  readonly estimates: readonly number[];
  readonly start: number;
  readonly goals: readonly number[];
  /** Costs and estimates are multiplied by this to make them whole, so that 0.1 + 0.2 ties with 0.3 as it does on paper. */
  readonly scale: number;
}

/** Capitals count as small letters, and numbers go by value. */
const alphabet = (): Intl.Collator => new Intl.Collator("en", { numeric: true });

export function networkOf({ nodes, edges, start, goals }: Graph): Network {
  const indices = new Map(nodes.map(({ name }, index) => [name, index]));
  const indexOf = (name: string): number => indices.get(name) ?? 0;
  const amounts = [...edges.map(({ cost }) => cost), ...nodes.map(({ h }) => h)];
  const scale = range(10)
    .map((places) => 10 ** places)
    .find((power) => amounts.every((amount) => Math.round(amount * power) / power === amount));
  const scaled = (amount: number): number => (scale ? Math.round(amount * scale) : amount);
  const arcs: Arc[] = [];
  edges.forEach(({ from, to, cost, isOneWay }, edge) => {
    const arc = { from: indexOf(from), to: indexOf(to), cost: scaled(cost), edge };
    arcs.push(arc);
    if (!isOneWay && from !== to) arcs.push({ from: arc.to, to: arc.from, cost: arc.cost, edge });
  });
  return {
    names: nodes.map(({ name }) => name),
    arcs,
    estimates: nodes.map(({ h }) => scaled(h)),
    start: indexOf(start),
    goals: goals.map(indexOf),
    scale: scale ?? 1,
  };
}

export function problemOf({ names, arcs, start, goals }: Network, { algorithm, children, ties }: Setup): Problem {
  const places = children === "alphabetical" || ties === "alphabetical" ? alphabeticalPlaces(names) : [];
  const goalSet = new Set(goals);
  const child = new Int32Array(1);

  /** Visits the far end of each arc that has a state at its near end. */
  function walker(near: "from" | "to", far: "from" | "to"): Problem["successors"] {
    const moves = names.map((): number[] => []);
    for (let move = 0; move < arcs.length; move++) moves[arcs[move][near]].push(move);
    for (const list of moves) {
      if (children === "reversed") list.reverse();
      if (children === "alphabetical") list.sort((a, b) => places[arcs[a][far]] - places[arcs[b][far]]);
    }
    return (state, visit) => {
      for (const move of moves[state[0]]) {
        child[0] = arcs[move][far];
        visit(child, move);
      }
    };
  }

  return {
    start: Int32Array.of(start),
    isGoal: (state) => goalSet.has(state[0]),
    successors: walker("from", "to"),
    backwards:
      algorithm === "bidirectional"
        ? { goals: goals.map((goal) => Int32Array.of(goal)), predecessors: walker("to", "from") }
        : undefined,
    cost: (_, move) => arcs[move].cost,
    compareNames: (a, b) => places[a[0]] - places[b[0]],
  };
}

function alphabeticalPlaces(names: readonly string[]): Int32Array {
  const { compare } = alphabet();
  const places = new Int32Array(names.length);
  const sorted = range(names.length).sort((a, b) => compare(names[a], names[b]));
  for (const [place, node] of sorted.entries()) places[node] = place;
  return places;
}
