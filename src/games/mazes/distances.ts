import { type Maze, pointOf } from "./maze";

/** √2 to 32 binary places. Sums of it are exact, so paths of the same steps in another order tie, as they do on paper. */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

export const HEURISTICS = ["manhattan", "octile", "euclidean", "chebyshev"] as const;
export type HeuristicName = (typeof HEURISTICS)[number];

export const DISTANCES: Readonly<Record<HeuristicName, (across: number, down: number) => number>> = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down),
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  chebyshev: (across, down) => Math.max(across, down),
};

export type Estimate = (x: number, y: number) => number;

/** The distance to the nearest goal, as if there were no walls. */
export function estimateFor(maze: Pick<Maze, "width">, goals: readonly number[], heuristic: HeuristicName): Estimate {
  const distance = DISTANCES[heuristic];
  const points = goals.map((goal) => pointOf(maze, goal));
  return (x, y) => {
    let least = Infinity;
    for (let at = 0; at < points.length; at++)
      least = Math.min(least, distance(Math.abs(points[at][0] - x), Math.abs(points[at][1] - y)));
    return least;
  };
}
