export const ALGORITHMS = ["bfs", "dfs", "greedy", "astar", "idastar"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export interface Strategy {
  readonly algorithm: Algorithm;
  /** A* ranks by g + weight × h. The other algorithms ignore it. */
  readonly weight?: number;
}

export function isInformed(algorithm: Algorithm): boolean {
  return algorithm !== "bfs" && algorithm !== "dfs";
}

/** The node of least rank is expanded next. Ties go to the lower h (but not in IDA*), then to the older node. */
export function rank({ algorithm, weight = 1 }: Strategy, g: number, h: number): number {
  switch (algorithm) {
    case "bfs":
      return g;
    case "dfs":
    case "idastar":
      return -g;
    case "greedy":
      return h;
    case "astar":
      return g + weight * h;
  }
}

export function findsShortest({ algorithm, weight = 1 }: Strategy, isAdmissible: boolean): boolean {
  if (algorithm === "bfs") return true;
  return isAdmissible && (algorithm === "idastar" || (algorithm === "astar" && weight <= 1));
}
