import { type Field, pointOf } from "../../games/snake/world";

export type Point = readonly [x: number, y: number];

/** Where a field's cells lie on a canvas, in device pixels. */
export interface Grid {
  readonly field: Field;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The shorter side of a cell. */
  readonly unit: number;
  readonly density: number;
}

export function middleOf({ field, cellWidth, cellHeight }: Grid, cell: number): Point {
  const { x, y } = pointOf(field, cell);
  return [(x + 0.5) * cellWidth, (y + 0.5) * cellHeight];
}

/** The way from a cell to its neighbour, which may lie round the edge. */
export function stepBetween({ field, cellWidth, cellHeight }: Grid, from: number, to: number): Point {
  const [a, b] = [pointOf(field, from), pointOf(field, to)];
  const unwrap = (gap: number): number => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  return [unwrap(b.x - a.x) * cellWidth, unwrap(b.y - a.y) * cellHeight];
}

export function along([x, y]: Point, [dx, dy]: Point, share: number): Point {
  return [x + dx * share, y + dy * share];
}

export function disc(context: CanvasRenderingContext2D, [x, y]: Point, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Traces a line through cells, whose first and last steps may be cut short by a share. It leaves by an edge and comes back by the other. */
export function trace(
  context: CanvasRenderingContext2D,
  grid: Grid,
  cells: readonly number[],
  cutFirst = 0,
  cutLast = 0,
): void {
  context.beginPath();
  context.moveTo(...middleOf(grid, cells[0]));
  if (cells.length === 1) context.lineTo(...middleOf(grid, cells[0]));
  for (let at = 1; at < cells.length; at++) {
    const step = stepBetween(grid, cells[at - 1], cells[at]);
    const [from, to] = [middleOf(grid, cells[at - 1]), middleOf(grid, cells[at])];
    const [begin, end] = [at === 1 ? cutFirst : 0, at === cells.length - 1 ? 1 - cutLast : 1];
    if (at === 1) context.moveTo(...along(from, step, begin));
    context.lineTo(...along(from, step, end));
    if (Math.abs(from[0] + step[0] - to[0]) + Math.abs(from[1] + step[1] - to[1]) < 1) continue;
    context.moveTo(...along(to, step, begin - 1));
    context.lineTo(...along(to, step, end - 1));
  }
}
