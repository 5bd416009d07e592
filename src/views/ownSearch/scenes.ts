// What the drawings show of one side of a replay at one step.
import { figure } from "../../common/words";
import { type Graph, leads } from "../../games/graphs/graph";
import type { TreeRun, TreeStep } from "../../games/graphs/trees/run";
import { Frontier, MEASURES } from "../../marking/graphs/frontier";
import { graphWorld, stateOf } from "../../marking/harness/world";
import type { Side } from "../../marking/replay";
import type { GraphTask } from "../../marking/tasks";
import type { GraphScene } from "../graphs/graphScene";
import type { Tone } from "../stepping/Pill";

/** Only expansions are seen of a student's search. What waits, and its numbers, follow from those. */
export function graphSceneAt(task: GraphTask, graph: Graph, { steps, answer }: Side, step: number): GraphScene {
  const frontier = new Frontier(task, graphWorld(graph));
  const measure = MEASURES[task];
  const marks = new Map<string, { tone: Tone; note?: string }>();
  const noteOn = (state: string): string | undefined =>
    measure && Number.isFinite(frontier.rankOf(state)) ? `${measure} ${figure(frontier.rankOf(state), 4)}` : undefined;
  for (const state of steps.slice(0, step)) {
    marks.set(state, { tone: "done" });
    frontier.expand(state);
  }
  for (const state of frontier.waiting) marks.set(state, { tone: "waiting", note: noteOn(state) });

  const found = step > steps.length && answer.ok && answer.value && "states" in answer.value ? answer.value.states : [];
  const current = found.at(-1) ?? steps[step - 1];
  if (current !== undefined)
    marks.set(current, { tone: "current", note: found.length > 0 ? undefined : noteOn(current) });
  const path = found.slice(1).map((to, at) => graph.edges.findIndex((edge) => leads(edge, found[at], to)));
  return { current, marks, path: new Set(path) };
}

export interface TreeScene {
  readonly run: TreeRun;
  readonly step: number;
  readonly current?: number;
}

/** The built-in search, with its windows and cuts, once it has read so many leaves. */
export function soundTreeAt(run: TreeRun, step: number): TreeScene {
  const reads = run.steps.flatMap(({ kind }, at) => (kind === "leaf" ? [at] : []));
  if (step === 0) return { run, step: 0 };
  if (step > reads.length) return { run, step: run.steps.length - 1, current: run.nodes[0].children[run.move ?? 0] };
  return { run, step: reads[step - 1], current: run.steps[reads[step - 1]].node };
}

/** Of a student's search, only the leaves that it read and its answer are known. */
export function ownTreeAt(run: TreeRun, { steps, answer }: Side, step: number): TreeScene {
  const numbers = new Map(run.nodes.map((node, at) => [stateOf(node), at]));
  const known = { alpha: -Infinity, beta: Infinity, cut: [], isDone: true };
  const reads = steps
    .slice(0, step)
    .map((state): TreeStep => ({ ...known, kind: "leaf", node: numbers.get(state) ?? 0, value: 0 }));
  const choice = step > steps.length && answer.ok && answer.value && "move" in answer.value ? answer.value : undefined;
  const chosen = choice && { node: run.nodes[0].children[choice.move], value: choice.value };
  const all: TreeStep[] = chosen
    ? [...reads, { ...known, kind: "update", node: 0, value: chosen.value, child: chosen }]
    : reads;
  const algorithm = run.setup.algorithm === "alphabeta" ? "minimax" : run.setup.algorithm;
  return {
    run: { ...run, setup: { ...run.setup, algorithm }, steps: all },
    step: all.length,
    current: step > steps.length ? chosen?.node : reads.at(-1)?.node,
  };
}
