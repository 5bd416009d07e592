import type { Counts } from "../../search/budget";
import type { Job } from "../../search/job";
import { plainHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import type { Graph } from "./graph";
import { DEFAULT_NODES, TRACED_STEPS } from "./limits";
import { networkOf, problemOf } from "./network";
import { type FullSetup, type Setup, withDefaults } from "./setup";
import { GraphRecorder, type GraphTrace } from "./trace";

export interface RunLimits {
  readonly maxNodes?: number;
  /** The most steps to record. */
  readonly steps?: number;
}

export interface Run {
  readonly setup: FullSetup;
  /**
   * `visited` ends a search that has no goal, `cut-off` one that its depth limit held back, and `gave-up` a beam or a
   * climber that got stuck, though there may be a path.
   */
  readonly outcome: "solved" | "unreachable" | "visited" | "cut-off" | "gave-up" | "out-of-nodes";
  readonly path: string[] | null;
  readonly cost: number | null;
  /** The nodes taken, over all passes and without the goal. A search that ran out lists only its first thousand. */
  readonly expanded: string[];
  readonly counts: Counts;
  readonly trace: GraphTrace;
}

export function* runSearch(graph: Graph, chosen: Setup, limits: RunLimits = {}): Job<Counts, Run> {
  const { maxNodes = DEFAULT_NODES, steps = TRACED_STEPS } = limits;
  const setup = withDefaults(chosen);
  const network = networkOf(graph);
  const { names, arcs, estimates, scale } = network;
  const recorder = new GraphRecorder(network, setup.algorithm === "idastar", steps);
  const heuristic = plainHeuristic((state) => estimates[state[0]]);
  const { outcome, moves, ...counts } = yield* search(
    problemOf(network, setup),
    heuristic,
    setup,
    { nodes: maxNodes },
    recorder,
  );
  const { expanded, trace } = recorder;
  const run = { setup, path: null, cost: null, expanded, counts, trace };
  if (moves) {
    const path = [graph.start, ...moves.map((move) => names[arcs[move].to])];
    return { ...run, outcome: "solved", path, cost: moves.reduce((sum, move) => sum + arcs[move].cost, 0) / scale };
  }
  if (outcome !== "exhausted") return { ...run, outcome: "out-of-nodes", expanded: expanded.slice(0, 1000) };
  if (recorder.hasDropped || (setup.algorithm === "hill" && !setup.backtrack)) return { ...run, outcome: "gave-up" };
  return { ...run, outcome: recorder.wasCutOff ? "cut-off" : graph.goals.length > 0 ? "unreachable" : "visited" };
}
