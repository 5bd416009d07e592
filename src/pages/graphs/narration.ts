// What the status says of the step on show, and the figure beside it.

import type { Run } from "../../games/graphs/run";
import { explainOutcome, explainStep } from "../../games/graphs/story";
import type { TreeRun } from "../../games/graphs/trees/run";
import { explainTreeOutcome, explainTreeStep, shownValue } from "../../games/graphs/trees/story";
import type { Mover } from "../../games/graphs/trees/tree";
import type { Status } from "../../shell/ui/Stage";

const ENDINGS = {
  solved: "",
  unreachable: "No path",
  visited: "All is visited",
  "cut-off": "No goal within the limit",
  "gave-up": "It gave up",
  "out-of-nodes": "Stopped at its budget",
};

export function describeStep(run: Run, step: number): Status {
  const { nodes, steps, isComplete } = run.trace;
  const { kind, node } = steps[step];
  const { name } = nodes[node];
  if (kind === "goal")
    return { title: `${run.path?.at(-1)} is reached, at a cost of ${run.cost}`, detail: explainStep(run, step) };
  if (step === steps.length - 1)
    return {
      title: ENDINGS[run.outcome] || "The search goes on unrecorded",
      detail: `${isComplete ? explainStep(run, step) : ""} ${explainOutcome(run)}`,
    };
  const title = {
    start: `Starting at ${name}`,
    expand: `Expanding ${name}`,
    limit: `${name} is at the limit`,
    skip: `Skipping ${name}`,
  }[kind];
  return { title, detail: explainStep(run, step) + (step === 0 ? " Step forward, or press Play." : "") };
}

export function expandedBy({ trace }: Run, step: number): number {
  return trace.steps.slice(0, step + 1).filter(({ kind }) => kind === "expand" || kind === "limit").length;
}

export function describeShapes(levels: readonly Mover[]): string {
  if (!levels.includes("chance")) return "MAX points up, and MIN down.";
  return levels.includes("min")
    ? "MAX points up, MIN down, and chance is round."
    : "MAX points up, and chance is round.";
}

export function describeTreeStep(run: TreeRun, step: number): Status {
  const { kind, node, cut } = run.steps[step];
  const { name } = run.nodes[node];
  if (step === run.steps.length - 1)
    return { title: `The root is worth ${shownValue(run, run.value)}`, detail: explainTreeOutcome(run) };
  const title =
    kind === "leaf"
      ? "A leaf"
      : kind === "enter"
        ? `Entering ${name}`
        : cut.length > 0
          ? `A cut at ${name}`
          : `Back at ${name}`;
  return {
    title,
    detail:
      explainTreeStep(run, step) +
      (step === 0 ? ` ${describeShapes(run.setup.levels)} Step forward, or press Play.` : ""),
  };
}

export function leavesSeenBy({ steps }: TreeRun, step: number): number {
  return steps.slice(0, step + 1).filter(({ kind }) => kind === "leaf").length;
}
