import { range } from "../../../common/range";
import { type MoveGraph, moveGraph, type Rule } from "../rules";
import { highestCell, neighbourMasks } from "./masks";

/** A renaming of the cells that turns every move into a move. */
export type Symmetry = readonly number[];

const known = new Map<string, Symmetry[]>();

export function symmetriesFor(rule: Rule, size: number): Symmetry[] {
  const all = known.get(rule + size) ?? symmetriesOf(moveGraph(rule, size));
  known.set(rule + size, all);
  return all;
}

/** All of a move graph's symmetries, in lexical order. The knight's graph has many besides those of the square. */
function symmetriesOf(graph: MoveGraph): Symmetry[] {
  const neighbours = neighbourMasks(graph);
  // Placing each cell next to one that is already placed leaves few choices at every step.
  const order = new Set([0]);
  for (const cell of order) for (const { to } of graph[cell]) order.add(to);
  const sequence = [...order];
  const places = graph.map((_, cell) => sequence.indexOf(cell));
  const images = range(graph.length);
  const found: Symmetry[] = [];

  function place(count: number, taken: number): void {
    if (count === graph.length) {
      found.push([...images]);
      return;
    }
    const cell = sequence[count];
    // Its image must lie next to those of its placed neighbours. Equal numbers of links then rule out any others.
    let candidates = ((1 << graph.length) - 1) & ~taken;
    for (const { to } of graph[cell]) if (places[to] < count) candidates &= neighbours[images[to]];
    for (; candidates !== 0; candidates &= candidates - 1) {
      const image = highestCell(candidates & -candidates);
      if (graph[image].length !== graph[cell].length) continue;
      images[cell] = image;
      place(count + 1, taken | (1 << image));
    }
  }

  place(0, 0);
  return found.sort((a, b) => a.reduce((difference, image, cell) => difference || image - b[cell], 0));
}
