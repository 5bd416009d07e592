import type { Rule } from "./rules";

export const HEURISTICS = ["misplaced", "distance", "manhattan", "patterns"] as const;
export type HeuristicName = (typeof HEURISTICS)[number];

/** Whether a heuristic never overestimates. One jump covers three steps of Manhattan distance. */
export function isAdmissible(name: HeuristicName, rule: Rule): boolean {
  return !(name === "manhattan" && rule === "knight");
}

/** The most nodes that a search holds at once, unless told otherwise: about 200 MB. */
export const MAX_STORED = 4_000_000;

export const MAX_WEIGHT = 100;

/** How many nodes of a search can be stepped through. */
export const TRACED_NODES = 5000;
