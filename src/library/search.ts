import { keyOf } from "../common/json";
import { DEFAULT_NODES } from "../games/graphs/limits";
import { withDefaults } from "../games/graphs/setup";
import { finish } from "../search/job";
import { type Problem as PackedProblem, plainHeuristic } from "../search/problem";
import { search as searchPacked } from "../search/search";
import { ALL_ALGORITHMS, DUPLICATES, GOAL_TESTS } from "../search/strategy";
import { BUDGET_OPTIONS, checkFunctions, checkOptions, refuse } from "./checks";
import type { Budgeted, Problem, Stopped } from "./types.js";

export interface SearchOptions extends Budgeted {
  /** `astar` if the problem has an estimate, and otherwise `ucs`. */
  readonly algorithm?: "bfs" | "dfs" | "ucs" | "dls" | "ids" | "greedy" | "astar" | "idastar" | "beam" | "hill";
  /** The depth at which `dls` stops, and the last that `ids` tries. */
  readonly limit?: number;
  /** The nodes of each level that `beam` keeps. */
  readonly width?: number;
  /** Lets `hill` go back from a dead end. */
  readonly backtrack?: boolean;
  readonly duplicates?: "expanded" | "seen" | "path" | "parent" | "none";
  readonly ties?: "oldest" | "low-h";
  readonly goalTest?: "expand" | "generate";
}

export interface SearchResult<State> {
  /** From the start to a goal. Null if none was found. */
  readonly path: State[] | null;
  readonly cost: number | null;
  /** The states whose successors were asked for, in order. */
  readonly expanded: State[];
  readonly stopped?: Stopped;
}

function amount(what: string, value: number): number {
  return typeof value === "number" && value >= 0 ? value : refuse(what, "a number of 0 or more", value);
}

/** Searches a problem of your own, under the same conventions as `plyground search`. */
export function search<State>(problem: Problem<State>, options: SearchOptions = {}): SearchResult<State> {
  checkFunctions("problem", problem, ["isGoal", "successors"]);
  checkOptions(options, {
    // A problem does not say what leads to a state, so it cannot be searched from both ends.
    algorithm: ALL_ALGORITHMS.filter((each) => each !== "bidirectional"),
    limit: 0,
    width: 1,
    backtrack: [true, false],
    duplicates: DUPLICATES,
    ties: ["oldest", "low-h"],
    goalTest: GOAL_TESTS,
    ...BUDGET_OPTIONS,
  });
  const { algorithm = problem.estimate ? "astar" : "ucs", maxNodes = DEFAULT_NODES, shouldStop } = options;
  if (algorithm === "dls" && options.limit === undefined) refuse("limit", "given for dls", undefined);
  if (algorithm === "beam" && options.width === undefined) refuse("width", "given for beam", undefined);

  // The engine knows a state by its place in `states`, and a move by its place in `steps`.
  const states: State[] = [];
  const places = new Map<string, number>();
  const steps: { readonly to: number; readonly cost: number }[] = [];
  const expanded: State[] = [];
  function placeOf(state: State): number {
    const key = keyOf(state);
    if (!places.has(key)) places.set(key, states.push(state) - 1);
    return places.get(key) as number;
  }

  const child = new Int32Array(1);
  const packed: PackedProblem = {
    start: Int32Array.of(placeOf(problem.start)),
    isGoal: ([place]) => problem.isGoal(states[place]),
    successors([place], visit) {
      expanded.push(states[place]);
      for (const pair of problem.successors(states[place])) {
        if (!Array.isArray(pair) || pair.length !== 2) refuse("A successor", "a pair of a state and a cost", pair);
        child[0] = placeOf(pair[0]);
        visit(child, steps.push({ to: child[0], cost: amount("A step's cost", pair[1]) }) - 1);
      }
    },
    cost: (_, move) => steps[move].cost,
  };
  const heuristic = plainHeuristic(([place]) =>
    problem.estimate ? amount("An estimate", problem.estimate(states[place])) : 0,
  );
  const budget = { nodes: maxNodes, isOutOfTime: shouldStop };
  const { outcome, moves } = finish(searchPacked(packed, heuristic, withDefaults({ ...options, algorithm }), budget));

  if (outcome === "solved") {
    const path = [problem.start, ...moves.map((move) => states[steps[move].to])];
    return { path, cost: moves.reduce((total, move) => total + steps[move].cost, 0), expanded };
  }
  const unsolved = { path: null, cost: null, expanded };
  return outcome === "exhausted" ? unsolved : { ...unsolved, stopped: outcome === "out-of-time" ? "asked" : outcome };
}
