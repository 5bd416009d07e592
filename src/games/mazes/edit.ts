import { cellAt, type Ends, isInside, type Maze, type Point, WALL } from "./maze";

/** A maze with its ends. */
export interface Plan {
  readonly maze: Maze;
  readonly ends: Ends;
}

export function isEnd({ start, goals }: Ends, cell: number): boolean {
  return cell === start || goals.includes(cell);
}

/** Gives a cost, or `WALL`, to a line of cells without gaps at its corners. The ends are left as they are. */
export function paintLine(plan: Plan, [fromX, fromY]: Point, [toX, toY]: Point, cost: number): Plan {
  const { maze, ends } = plan;
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const changed: number[] = [];
  for (let [x, y] = [0, 0]; x + y <= across + down; ) {
    const point: Point = [fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)];
    const cell = cellAt(maze, point);
    if (isInside(maze, point) && !isEnd(ends, cell) && maze.cells[cell] !== cost) changed.push(cell);
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
  }
  if (changed.length === 0) return plan;
  const cells = maze.cells.slice();
  for (const cell of changed) cells[cell] = cost;
  return { maze: { ...maze, cells }, ends };
}

/** Moves the end that is on a cell, unless a wall or another end is where it would go. */
export function moveEnd(plan: Plan, from: number, point: Point): Plan {
  const { maze, ends } = plan;
  const to = cellAt(maze, point);
  if (!isInside(maze, point) || maze.cells[to] === WALL || isEnd(ends, to)) return plan;
  if (from === ends.start) return { maze, ends: { ...ends, start: to } };
  return { maze, ends: { ...ends, goals: ends.goals.map((goal) => (goal === from ? to : goal)) } };
}

/** For a file that does not mark both ends: the first and the last open cell that no end is on. */
export function withEnds(maze: Maze, given: Partial<Ends>): Plan | undefined {
  const start = given.start ?? maze.cells.findIndex((cost, cell) => cost !== WALL && !given.goals?.includes(cell));
  const goals = given.goals ?? [maze.cells.findLastIndex((cost, cell) => cost !== WALL && cell !== start)];
  return start < 0 || goals[0] < 0 ? undefined : { maze, ends: { start, goals } };
}
