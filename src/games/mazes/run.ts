import type { Counts } from "../../search/budget";
import type { Job } from "../../search/job";
import { plainHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import { type AnyAlgorithm, isBounded, isLocal } from "../../search/strategy";
import type { Observer } from "../../search/trace";
import { estimateFor } from "./distances";
import { JumpSearch } from "./jumps/search";
import type { Ends, Maze } from "./maze";
import { costOf, costOfJumps, pathOfJumps, pathOfMoves } from "./path";
import { problemOf } from "./problem";
import { heuristicOf, type MazeSetup } from "./setup";

/** The searches that go in passes remember only their path, and on open ground would try every one. */
const NODES_IN_PASSES = 20_000_000;

export interface MazeRun {
  /** `gave-up` and `cut-off` leave open whether there is a path. */
  readonly outcome: "solved" | "unreachable" | "gave-up" | "cut-off" | "out-of-nodes";
  /** Lists every cell, with both ends. That can take longer than a search by jumps, so it waits to be asked. */
  readonly path?: () => number[];
  readonly cost: number | null;
  readonly expanded: number;
  readonly generated: number;
}

export type Pathfinder = (ends: Ends, observer?: Observer) => Job<Counts, MazeRun>;

/** Answers any number of queries on one maze, one at a time. `jps` is only for a maze without costly ground. */
export function createPathfinder(maze: Maze, setup: MazeSetup, maxNodes?: number): Pathfinder {
  const { algorithm } = setup;
  return algorithm === "jps" ? byJumps(maze, setup, maxNodes) : byCells(maze, setup, algorithm, maxNodes);
}

function runOf(outcome: MazeRun["outcome"], counts: Counts): MazeRun {
  return { outcome, cost: null, expanded: counts.expanded, generated: counts.nodes };
}

function byJumps(maze: Maze, setup: MazeSetup, maxNodes?: number): Pathfinder {
  const jumper = new JumpSearch(maze, setup);
  return function* (ends, observer) {
    const { outcome, counts, points } = yield* jumper.search(ends, maxNodes, observer);
    if (!points) return runOf(outcome, counts);
    return {
      ...runOf(outcome, counts),
      cost: costOfJumps(maze, points, setup.moves),
      path: () => pathOfJumps(maze, points, setup.moves),
    };
  };
}

function byCells(maze: Maze, setup: MazeSetup, algorithm: AnyAlgorithm, maxNodes?: number): Pathfinder {
  const strategy = {
    ...setup,
    algorithm,
    duplicates: isBounded(algorithm) ? "path" : "seen",
    ties: algorithm === "astar" ? (setup.ties ?? "low-h") : "oldest",
  } as const;
  const budget = { nodes: maxNodes ?? (isBounded(algorithm) ? NODES_IN_PASSES : undefined) };
  const mayGiveUp = isLocal(algorithm) && !(algorithm === "hill" && setup.backtrack);
  const hasLimit = (algorithm === "dls" || algorithm === "ids") && setup.limit !== undefined;
  const withoutPath = mayGiveUp ? "gave-up" : hasLimit ? "cut-off" : "unreachable";
  return function* (ends, observer) {
    const estimate = estimateFor(maze, ends.goals, heuristicOf(setup));
    const heuristic = plainHeuristic((state) => estimate(state[0] % maze.width, Math.floor(state[0] / maze.width)));
    const result = yield* search(problemOf(maze, ends, setup.moves), heuristic, strategy, budget, observer);
    if (!result.moves) return runOf(result.outcome === "exhausted" ? withoutPath : "out-of-nodes", result);
    const path = pathOfMoves(maze, ends.start, result.moves);
    return { ...runOf("solved", result), cost: costOf(maze, path), path: () => path };
  };
}
