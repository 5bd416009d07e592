import { type Maze, pointOf } from "./maze";
import { STEPS } from "./problem";
import type { Moves } from "./setup";

export function pathOfMoves({ width }: Maze, start: number, moves: readonly number[]): number[] {
  const path = [start];
  for (const move of moves) path.push(path[path.length - 1] + STEPS[move][1] * width + STEPS[move][0]);
  return path;
}

/** Every cell on the way through some jump points. A jump goes diagonally first, or with four moves vertically first. */
export function pathOfJumps(maze: Pick<Maze, "width">, points: readonly number[], moves: Moves): number[] {
  const path = points.slice(0, 1);
  for (let next = 1; next < points.length; next++) {
    let [x, y] = pointOf(maze, points[next - 1]);
    const [toX, toY] = pointOf(maze, points[next]);
    while (x !== toX || y !== toY) {
      if (moves === 8 || y === toY) x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      path.push(y * maze.width + x);
    }
  }
  return path;
}

/** Each step costs its length times the cost of the cell that it enters. */
export function costOf({ width, cells }: Maze, path: readonly number[]): number {
  let straight = 0;
  let diagonal = 0;
  for (let at = 1; at < path.length; at++) {
    const across = (path[at] % width) - (path[at - 1] % width);
    if (across !== 0 && across !== path[at] - path[at - 1]) diagonal += cells[path[at]];
    else straight += cells[path[at]];
  }
  return straight + diagonal * Math.SQRT2;
}

/** What `costOf` would say of the cells between the points. */
export function costOfJumps({ width }: Maze, points: readonly number[], moves: Moves): number {
  let straight = 0;
  let diagonal = 0;
  for (let at = 1; at < points.length; at++) {
    const across = Math.abs((points[at] % width) - (points[at - 1] % width));
    const down = Math.abs(Math.floor(points[at] / width) - Math.floor(points[at - 1] / width));
    const slanting = moves === 8 ? Math.min(across, down) : 0;
    straight += across + down - 2 * slanting;
    diagonal += slanting;
  }
  return straight + diagonal * Math.SQRT2;
}
