export interface Budget {
  /** The most nodes to generate. */
  readonly nodes?: number;
  /** The most nodes to hold in memory at once. */
  readonly stored?: number;
  /** Asked between slices, since searches have no clock of their own. */
  readonly isOutOfTime?: () => boolean;
}

export interface Counts {
  /** Nodes generated, with the start and with duplicates. */
  nodes: number;
  expanded: number;
  /** The most nodes held at once, and the bytes that they take. */
  stored: number;
  bytes: number;
  /**
   * IDA*'s bound, or the highest f that A* has expanded, divided by any weight above one. With an admissible h, no
   * solution is shorter.
   */
  bound: number;
}

export type Shortage = "out-of-nodes" | "out-of-memory" | "out-of-time";

export type SearchResult = Counts &
  ({ outcome: "solved"; moves: number[] } | { outcome: Shortage | "exhausted"; moves?: undefined });

export const EXPANSIONS_PER_SLICE = 512;

export function newCounts(): Counts {
  return { nodes: 1, expanded: 0, stored: 1, bytes: 0, bound: 0 };
}

/** Checked before each expansion, so a search may overshoot by one node's children. */
export function shortage(counts: Counts, budget: Budget): Shortage | undefined {
  if (counts.nodes >= (budget.nodes ?? Infinity)) return "out-of-nodes";
  if (counts.stored >= (budget.stored ?? Infinity)) return "out-of-memory";
  if (counts.expanded % EXPANSIONS_PER_SLICE === 0 && budget.isOutOfTime?.()) return "out-of-time";
  return undefined;
}
