// A student's run and a sound one on the same case, ready to be stepped through side by side.
import { fail, ok } from "../common/result";
import type { Graph } from "../games/graphs/graph";
import type { Run } from "../games/graphs/run";
import type { TreeRun } from "../games/graphs/trees/run";
import { stateOf } from "./harness/world";
import type { OwnRun } from "./ownRun";
import { type GraphTask, isGraphTask } from "./tasks";

export type Side = Pick<OwnRun, "steps" | "answer">;

export type Replay = { readonly own: Side; readonly sound: Side } & (
  | { readonly kind: "graph"; readonly task: GraphTask; readonly graph: Graph }
  | { readonly kind: "tree"; readonly run: TreeRun }
);

/** Step 0 is before either has begun. Each side then has one for each of its own steps, and one for its answer. */
export function lastStepOfReplay(replay: Replay | undefined): number | undefined {
  return replay && Math.max(replay.own.steps.length, replay.sound.steps.length) + 1;
}

export function replayOnTree(own: Side, run: TreeRun): Replay {
  const leaves = run.nodes.filter(({ leaf }) => leaf !== undefined);
  const steps = run.visited.map((leaf) => stateOf(leaves[leaf]));
  return { kind: "tree", run, own, sound: { steps, answer: ok({ value: run.value, move: run.move ?? 0 }) } };
}

export function replayOnGraph(
  own: Side,
  { setup, expanded, path, cost, outcome }: Run,
  graph: Graph,
): Replay | undefined {
  const answer =
    outcome === "out-of-nodes" ? fail("stopped at its budget.") : ok(path && { states: path, cost: cost ?? 0 });
  const task = setup.algorithm;
  return isGraphTask(task) ? { kind: "graph", task, graph, own, sound: { steps: expanded, answer } } : undefined;
}
