export const MAX_SIDE = 5000;
/** An estimate looks at every goal. */
export const MAX_GOALS = 1000;

export const WALL = 0;
export const OPEN = 1;
export const MAX_COST = 9;

/** A cell is known by its number, row after row: `y * width + x`. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  /** What it costs to enter each cell, or `WALL`. */
  readonly cells: Uint8Array;
}

/** The search ends at whichever goal it reaches first. */
export interface Ends {
  readonly start: number;
  readonly goals: readonly number[];
}

/** From the left and from the top, both from 0. */
export type Point = readonly [x: number, y: number];

export function pointOf({ width }: Pick<Maze, "width">, cell: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

export function cellAt({ width }: Pick<Maze, "width">, [x, y]: Point): number {
  return y * width + x;
}

export function isInside({ width, height }: Pick<Maze, "width" | "height">, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function hasCostlyGround({ cells }: Maze): boolean {
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] > OPEN) return true;
  return false;
}

/** Why a search cannot start or end at a point, if it cannot. */
export function faultOfEnd(maze: Maze, end: "start" | "goal", point: Point): string | undefined {
  if (!isInside(maze, point))
    return `the ${end} ${point} is outside the maze, where x is 0 to ${maze.width - 1} and y is 0 to ${maze.height - 1}.`;
  if (maze.cells[cellAt(maze, point)] === WALL)
    return `the ${end} ${point} is inside a wall. x counts from the left and y from the top, both from 0.`;
  return undefined;
}
