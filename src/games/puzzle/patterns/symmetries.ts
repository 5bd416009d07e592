import { range } from "../../range";
import type { MoveGraph } from "../rules";
import { neighbourMasks } from "./masks";

/** A renaming of the cells that turns every move into a move. */
export type Symmetry = readonly number[];

/** All of a move graph's symmetries, in lexical order. The knight's graph has many besides those of the square. */
export function symmetriesOf(graph: MoveGraph): Symmetry[] {
  const neighbours = neighbourMasks(graph);
  const joined = (a: number, b: number): number => (neighbours[a] >> b) & 1;
  // Placing each cell next to one that is already placed leaves few choices at every step.
  const order = new Set([0]);
  for (const cell of order) for (const { to } of graph[cell]) order.add(to);
  const sequence = [...order];
  const images = range(graph.length);
  const found: Symmetry[] = [];

  function place(count: number, taken: number): void {
    if (count === graph.length) {
      found.push([...images]);
      return;
    }
    const cell = sequence[count];
    for (let image = 0; image < graph.length; image++) {
      if (taken & (1 << image) || graph[image].length !== graph[cell].length) continue;
      if (sequence.some((other, at) => at < count && joined(cell, other) !== joined(image, images[other]))) continue;
      images[cell] = image;
      place(count + 1, taken | (1 << image));
    }
  }

  place(0, 0);
  return found.sort((a, b) => a.reduce((difference, image, cell) => difference || image - b[cell], 0));
}
