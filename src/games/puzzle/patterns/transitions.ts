// What a tile's move does to its group, worked out in advance for every set of cells and every link between two cells.
// A set has a row, and each link two neighbouring entries in it:
//
//   next set * 24 << 12 | shift << 2         the first word of the next shape, counted from the start of its table
//
// The direction needs no entry of its own, since the tile can only go from the link's full end to its empty one.
import type { MoveGraph } from "../rules";
import { countCells } from "./masks";
import { shiftOf, wordsFor } from "./orders";
import type { Shapes } from "./shapes";

/** Both 4×4 rules have 24 links; the 3×3 board has fewer. */
export const LINK_COUNT = 24;
const ROW = LINK_COUNT * 2;

export interface Transitions {
  /** A link's place in a row, at `cell * 16 + other cell`. */
  readonly links: Uint8Array;
  readonly entries: Int32Array;
}

export function buildTransitions(graph: MoveGraph, { masks, sets, numbers }: Shapes): Transitions {
  const links = new Uint8Array(256);
  const entries = new Int32Array(masks.length * ROW);
  let link = 0;
  graph.forEach((moves, cell) => {
    for (const { to: other } of moves.filter(({ to }) => to > cell)) {
      links[cell * 16 + other] = links[other * 16 + cell] = link;
      for (let set = 0; set < masks.length; set++) {
        const cells = masks[set];
        if (((cells >> cell) & 1) === ((cells >> other) & 1)) continue;
        const from = (cells >> cell) & 1 ? cell : other;
        const next = sets[cells ^ (1 << cell) ^ (1 << other)];
        entries[set * ROW + link] = ((next * LINK_COUNT) << 12) | (shiftOf(cells, from, cell + other - from) << 2);
        entries[set * ROW + link + 1] = numbers[next * 16 + from] * wordsFor(countCells(cells));
      }
      link += 2;
    }
  });
  return { links, entries };
}
