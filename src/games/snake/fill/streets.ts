// A walled field as one-way streets. Even rows lead right and odd rows left; even columns lead up and odd ones down.
//
//   → ↓ → ↓     Each 2×2 block is then a roundabout, and so is each 2×2 square between four blocks. A cell lies on
//   ↑ ← ↑ ←     one of each, and has an exit along either. The squares that the walls cut through count as one.
//
// Two cells that share an exit share both, and only one of them can have taken either. So one exit of the head is always
// free, or is the tail's cell, which the tail is leaving: a snake that keeps to the streets is never shut in.
//
// An odd last row or column is a detour from the outer edge of each block beside it. If both are odd, that leaves the
// corner over. It is the twin of its diagonal neighbour: a snake passes through one or the other.
import type { Field } from "../world";

/** The index of an exit, and of the roundabout that it follows. */
export const BLOCK = 0;
export const SQUARE = 1;

export interface Streets {
  readonly width: number;
  /** The number of cells. It also stands for the wall. */
  readonly size: number;
  /** Two a cell. */
  readonly exits: Int32Array;
  /** Two a cell, each named by a cell that names no other. The one along the walls is `size`. */
  readonly roundabouts: Int32Array;
  /** Four a cell. */
  readonly neighbours: Int32Array;
  readonly twins: readonly number[];
  readonly arrows: readonly (readonly [from: number, to: number])[];
}

let latest: Streets | undefined;

export function streetsOf(field: Field): Streets {
  if (latest?.width !== field.width || latest.size !== field.width * field.height) latest = layOut(field);
  return latest;
}

function layOut({ width, height }: Field): Streets {
  const size = width * height;
  const [across, down] = [width & ~1, height & ~1];
  const cellAt = (x: number, y: number, right = width, bottom = height): number =>
    x >= 0 && x < right && y >= 0 && y < bottom ? y * width + x : size;
  const exits = new Int32Array(2 * size).fill(size);
  const roundabouts = new Int32Array(2 * size);
  const neighbours = new Int32Array(4 * size);

  for (let cell = 0; cell < size; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    neighbours.set([cellAt(x, y - 1), cellAt(x, y + 1), cellAt(x - 1, y), cellAt(x + 1, y)], 4 * cell);
    const isInside = x > 0 && y > 0 && x < across - 1 && y < down - 1;
    roundabouts[2 * cell + BLOCK] = cellAt(Math.min(x, across - 1) & ~1, Math.min(y, down - 1) & ~1);
    roundabouts[2 * cell + SQUARE] = isInside ? cellAt((x + 1) & ~1, (y + 1) & ~1) - 1 : size;
    if (x >= across || y >= down) continue;
    const alongRow = cellAt(y % 2 ? x - 1 : x + 1, y, across, down);
    const alongColumn = cellAt(x, x % 2 ? y + 1 : y - 1, across, down);
    exits.set(x % 2 === y % 2 ? [alongRow, alongColumn] : [alongColumn, alongRow], 2 * cell);
  }

  function detour(from: number, outwards: number): void {
    const to = exits[2 * from + BLOCK];
    exits[2 * from + BLOCK] = from + outwards;
    exits[2 * (from + outwards) + BLOCK] = to + outwards;
    exits[2 * (to + outwards) + BLOCK] = to;
  }
  if (down < height) for (let x = 1; x < across; x += 2) detour(cellAt(x, down - 1), width);
  if (across < width) for (let y = 0; y < down; y += 2) detour(cellAt(across - 1, y), 1);

  const corner = size - 1;
  const twins = size % 2 ? [corner - width - 1, corner] : [];
  if (size % 2) {
    exits[2 * (corner - width) + SQUARE] = corner;
    exits[2 * corner + BLOCK] = corner - 1;
  }
  const arrows = [...exits].flatMap((to, exit) => (to === size ? [] : [[exit >> 1, to] as const]));
  return { width, size, exits, roundabouts, neighbours, twins, arrows };
}
