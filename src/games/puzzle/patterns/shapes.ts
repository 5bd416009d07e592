// A shape is the set of cells that a group's tiles stand on, together with the region of the other cells that the blank
// is shut in. Only a move of one of the group's tiles changes it. Each size of group numbers its shapes from 0.
import { countCells, highestCell } from "./masks";

export interface Shapes {
  /** The sets of cells, by number. */
  readonly masks: readonly number[];
  /** A dense number for each set of cells, by its mask. */
  readonly sets: Uint16Array;
  /** A shape's number, at `set * 16 +` the blank's cell. */
  readonly numbers: Uint16Array;
  /** By group size, then by number: `region << 16 | cells`. */
  readonly lists: readonly (readonly number[])[];
}

export function numberShapes(neighbours: Int32Array, groupSizes: readonly number[]): Shapes {
  const allCells = (1 << neighbours.length) - 1;
  const isGroupSize = groupSizes.reduce((sizes, size) => sizes | (1 << size), 0);
  const sets = new Uint16Array(allCells + 1);
  const masks: number[] = [];
  for (let cells = 0; cells <= allCells; cells++) {
    if (isGroupSize & (1 << countCells(cells))) sets[cells] = masks.push(cells) - 1;
  }

  const numbers = new Uint16Array(masks.length * 16);
  const lists: number[][] = [];
  for (const size of groupSizes) lists[size] = [];
  masks.forEach((cells, set) => {
    const list = lists[countCells(cells)];
    for (let free = allCells & ~cells; free !== 0; ) {
      const freeBefore = free;
      // Flood one region, starting from the lowest cell that has none yet.
      for (let wet = free & -free; wet !== 0; wet &= free) {
        const cell = highestCell(wet);
        numbers[set * 16 + cell] = list.length;
        free ^= 1 << cell;
        wet |= neighbours[cell];
      }
      list.push(((freeBefore ^ free) << 16) | cells);
    }
  });
  return { masks, sets, numbers, lists };
}
