import { ALL_ALGORITHMS, isInformed, type Strategy } from "../../search/strategy";
import { ALGORITHM_NAMES } from "../graphs/setup";
import type { HeuristicName } from "./distances";

export const MAZE_ALGORITHMS = [...ALL_ALGORITHMS, "jps"] as const;
export type MazeAlgorithm = (typeof MAZE_ALGORITHMS)[number];

export const MAZE_ALGORITHM_NAMES: Readonly<Record<MazeAlgorithm, string>> = { ...ALGORITHM_NAMES, jps: "Jump points" };

export const MAZE_TIES = ["low-h", "oldest"] as const;
export const MAX_WEIGHT = 100;

export type Moves = 4 | 8;

export interface MazeSetup extends Pick<Strategy, "weight" | "limit" | "width" | "backtrack"> {
  readonly algorithm: MazeAlgorithm;
  readonly moves: Moves;
  readonly heuristic?: HeuristicName;
  /** Of A*. */
  readonly ties?: (typeof MAZE_TIES)[number];
}

/** A set-up for a maze that has its own moves. */
export type MazeSearch = Omit<MazeSetup, "moves">;

export const NO_JUMPS = "Jump point search needs every open cell to cost the same, and this maze has costly ground.";

export function usesHeuristic(algorithm: MazeAlgorithm): boolean {
  return algorithm === "jps" || isInformed(algorithm);
}

export function usesWeight(algorithm: MazeAlgorithm): boolean {
  return algorithm === "jps" || algorithm === "astar";
}

/** By default, the tightest that never overestimates. */
export function heuristicOf({ heuristic, moves }: Pick<MazeSetup, "heuristic" | "moves">): HeuristicName {
  return heuristic ?? (moves === 4 ? "manhattan" : "octile");
}

export function overestimates(setup: MazeSetup): boolean {
  return usesHeuristic(setup.algorithm) && setup.moves === 8 && setup.heuristic === "manhattan";
}
