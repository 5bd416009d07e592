/** Those that the puzzle offers. Where every move costs one, the others add nothing to breadth-first search and IDA*. */
export const ALGORITHMS = ["bfs", "dfs", "greedy", "astar", "idastar"] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const ALL_ALGORITHMS = [
  ...(["bfs", "dfs", "ucs", "dls", "ids", "greedy", "astar", "idastar"] as const),
  ...(["bidirectional", "beam", "hill"] as const),
] as const;
export type AnyAlgorithm = (typeof ALL_ALGORITHMS)[number];

export const DUPLICATES = ["expanded", "seen", "path", "parent", "none"] as const;
export const TIES = ["oldest", "alphabetical", "low-h"] as const;
export const GOAL_TESTS = ["expand", "generate"] as const;

/** docs/search.md defines each switch. One that is left out is as the puzzle has it. */
export interface Strategy {
  readonly algorithm: AnyAlgorithm;
  /** A* ranks by g + weight × h. The other algorithms ignore it. */
  readonly weight?: number;
  /** The depth at which `dls` stops, and the last that `ids` tries. */
  readonly limit?: number;
  /** The nodes of each level that `beam` keeps. */
  readonly width?: number;
  /** Makes `hill` a depth-first search that tries the child with the lowest h first. */
  readonly backtrack?: boolean;
  readonly duplicates?: (typeof DUPLICATES)[number];
  readonly ties?: (typeof TIES)[number];
  readonly goalTest?: (typeof GOAL_TESTS)[number];
}

export function isInformed(algorithm: AnyAlgorithm): boolean {
  return algorithm === "greedy" || algorithm === "astar" || algorithm === "idastar" || isLocal(algorithm);
}

/** Whether it goes by depth, and within a level by h. */
export function isLocal(algorithm: AnyAlgorithm): boolean {
  return algorithm === "beam" || algorithm === "hill";
}

/** Whether it works in depth-first passes, each within a bound. */
export function isBounded(algorithm: AnyAlgorithm): boolean {
  return algorithm === "dls" || algorithm === "ids" || algorithm === "idastar";
}

/** Whether g or h orders the frontier, so that `ties` applies. The others go by depth, and then by age. */
export function ranksByCost(algorithm: AnyAlgorithm): boolean {
  return !isBounded(algorithm) && algorithm !== "bfs" && algorithm !== "dfs";
}

/** The node of least rank is expanded next. */
export function rank({ algorithm, weight = 1 }: Strategy, g: number, h: number, depth = g): number {
  switch (algorithm) {
    case "bfs":
    case "beam":
      return depth;
    case "dfs":
    case "dls":
    case "ids":
    case "idastar":
    case "hill":
      return -depth;
    case "ucs":
    case "bidirectional":
      return g;
    case "greedy":
      return h;
    case "astar":
      return g + weight * h;
  }
}

/** Where every move costs one, and the switches are left out. */
export function findsShortest({ algorithm, weight = 1 }: Strategy, isAdmissible: boolean): boolean {
  if (algorithm === "bfs" || algorithm === "ucs" || algorithm === "ids" || algorithm === "bidirectional") return true;
  return isAdmissible && (algorithm === "idastar" || (algorithm === "astar" && weight <= 1));
}
