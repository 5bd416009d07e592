// The sentences that say why a search did what it did.

import { counted, listed } from "../../common/words";
import { NONE } from "../../search/nodes";
import { type AnyAlgorithm, isLocal, ranksByCost } from "../../search/strategy";
import type { Run } from "./run";
import type { FullSetup } from "./setup";
import { childrenAt, pathTo, type SearchNode } from "./trace";

/** The number by which an algorithm judges a node, where it has one. */
export const MEASURES: Readonly<Partial<Record<AnyAlgorithm, "g" | "h" | "f">>> = {
  ucs: "g",
  greedy: "h",
  astar: "f",
  idastar: "f",
  bidirectional: "g",
  beam: "h",
  hill: "h",
};

const DROPPED: Readonly<Record<FullSetup["duplicates"], string>> = {
  expanded: "already expanded",
  seen: "already generated",
  path: "already on this path",
  parent: "a step straight back",
  none: "",
};

export function explainStep(run: Run, step: number): string {
  const { setup, trace } = run;
  const { kind, node, bound, meeting } = trace.steps[step];
  const { name, g } = trace.nodes[node];
  switch (kind) {
    case "start":
      return explainStart(setup, name, step > 0, bound);
    case "skip":
      return [
        `${name} is next, but it has been expanded already, so this twin is dropped.`,
        ...explainDrop(run, step),
      ].join(" ");
    case "limit":
      return `${explainChoice(run, step)} It is at the depth limit of ${bound}, so it gets no children.`;
    case "expand":
      return [
        explainChoice(run, step),
        ...explainChildren(run, step),
        ...explainMeeting(run, step),
        ...explainDrop(run, step),
      ].join(" ");
    case "goal": {
      if (meeting) return `${explainStop(run, step)} ${run.path?.join(" → ")} costs ${meeting.cost}.`;
      const path = pathTo(trace, node).map((at) => trace.nodes[at].name);
      const found =
        setup.goalTest === "generate" ? `${name} is tested as soon as it is made.` : explainChoice(run, step);
      return `${found} It is a goal: ${path.join(" → ")} costs ${g}.`;
    }
  }
}

function explainStart({ algorithm }: FullSetup, name: string, isAgain: boolean, bound = Infinity): string {
  if (algorithm === "idastar") {
    return isAgain
      ? `A new pass starts at ${name}. The bound rises to ${bound}, the least f that was cut off.`
      : `The search starts at ${name}, with its h of ${bound} as the bound on f.`;
  }
  if (algorithm === "bidirectional") return `One side starts at ${name}, and the other works back from the goal.`;
  const limit = bound < Infinity ? `, with a depth limit of ${bound}` : "";
  return `${isAgain ? "A new pass" : "The search"} starts at ${name}${limit}.`;
}

function explainChoice({ setup, trace }: Run, step: number): string {
  const [chosen, rival] = trace.steps[step - 1].frontier.slice(0, 2).map((node) => trace.nodes[node]);
  if (!rival) return `${chosen.name} is the only node in the frontier.`;
  if (setup.algorithm === "bfs") return `${chosen.name} has waited longest.`;
  const measure = measureOf(setup);
  if (isLocal(setup.algorithm) && chosen.depth !== rival.depth)
    return `${chosen.name} is the only one ${setup.algorithm === "beam" ? "left of its level" : "at the greatest depth"}.`;
  const among = { beam: " of its level", hill: " of the deepest" }[setup.algorithm as string] ?? "";
  const lead =
    measure === "depth"
      ? `${chosen.name} is the deepest, at depth ${chosen.depth}`
      : `${chosen.name} has the least ${measure}${among}${chosen.isBack ? ", backwards" : ""}, ${measure === "f" ? `${chosen.g} + ${chosen.h} = ` : ""}${chosen[measure]}`;
  if (chosen[measure] !== rival[measure]) return `${lead}.`;
  return `${lead}. It ties with ${rival.name === chosen.name ? "its twin" : rival.name}, and ${explainTie(setup, chosen, rival)}.`;
}

/** What orders the frontier. */
export function measureOf({ algorithm }: FullSetup): "g" | "h" | "f" | "depth" {
  return (ranksByCost(algorithm) && MEASURES[algorithm]) || "depth";
}

/** Why the first of two equal nodes wins, as the rest of a sentence about it. */
export function explainTie({ algorithm, ties }: FullSetup, winner: SearchNode, loser: SearchNode): string {
  if (winner.isBack !== loser.isBack) return "is on the forward side";
  if (ranksByCost(algorithm) && ties === "alphabetical") {
    return `${winner.name === loser.name ? "has the path that comes" : "comes"} first in the alphabet`;
  }
  const hasLowerH = ranksByCost(algorithm) && ties === "low-h" && winner.h !== loser.h;
  return hasLowerH ? `has the lower h, ${winner.h} against ${loser.h}` : "has waited longer";
}

function explainChildren({ setup, trace }: Run, step: number): string[] {
  const children = childrenAt(trace, step);
  if (children.length === 0) return ["It has no children."];
  const measure = MEASURES[setup.algorithm];
  const say = (fate: SearchNode["fate"], one: string, many: string, rest: string): string[] => {
    const names = children
      .filter((child) => child.fate === fate)
      .map((child) => {
        if (fate === "duplicate" || !measure) return child.name;
        if (child.twin === NONE) return `${child.name} (${measure} = ${child[measure]})`;
        return `${child.name} (g = ${child.g}, was ${trace.nodes[child.twin].g})`;
      });
    return names.length === 0 ? [] : [`${listed(names)} ${names.length === 1 ? one : many} ${rest}.`];
  };
  return [
    ...say("queued", "joins", "join", "the frontier"),
    ...say("shortcut", "replaces a costlier twin", "replace costlier twins", "in the search"),
    ...say("duplicate", "is", "are", `dropped as ${DROPPED[setup.duplicates]}`),
    ...say("over-bound", "is", "are", `over the bound of ${trace.steps[step].bound}`),
  ];
}

function explainMeeting({ trace: { nodes, steps } }: Run, step: number): string[] {
  const { meeting } = steps[step];
  if (!meeting || meeting === steps[step - 1].meeting) return [];
  const [forward, backward] = [nodes[meeting.forward], nodes[meeting.backward]];
  return [`The sides meet at ${forward.name}, for ${forward.g} + ${backward.g} = ${meeting.cost}.`];
}

function explainStop({ trace: { nodes, steps } }: Run, step: number): string {
  const waiting = steps[step - 1].frontier.map((node) => nodes[node]);
  const [ahead, behind] = [waiting.find(({ isBack }) => !isBack), waiting.find(({ isBack }) => isBack)];
  if (!ahead || !behind) return "One side has nothing left, so no cheaper path remains.";
  return `The two sides' next nodes cost ${ahead.g} and ${behind.g}, so no cheaper path remains.`;
}

function explainDrop({ setup, trace: { nodes, steps } }: Run, step: number): string[] {
  const { node, dropped, frontier } = steps[step];
  if (!dropped) return [];
  const names = (some: readonly number[]): string => listed(some.map((each) => nodes[each].name));
  if (setup.algorithm === "beam")
    return [`The level is done: the beam keeps ${names(frontier)}, and drops ${names(dropped)}.`];
  return frontier.length > 0
    ? [`The climber keeps only the lowest, ${names(frontier)}.`]
    : [`No child has an h below ${nodes[node].h}.`];
}

export function explainOutcome({ outcome, setup, path, cost, counts, expanded }: Run): string {
  const work = `${counted(counts.expanded, "node")} expanded`;
  switch (outcome) {
    case "solved":
      return `${path?.join(" → ")} costs ${cost}, with ${work}.`;
    case "unreachable":
      return `No goal can be reached: the frontier is empty, with ${work}.`;
    case "visited":
      return `The search has visited all that it can reach, with ${work}.`;
    case "cut-off":
      return `The search reached its depth limit of ${setup.limit} and found no goal, with ${work}.`;
    case "gave-up":
      return setup.algorithm === "beam"
        ? `The search gave up when its beam ran empty, with ${work}. A node that it dropped may lead to a goal.`
        : `The search gave up at ${expanded.at(-1)}, from which no child is lower, with ${work}.`;
    case "out-of-nodes":
      return `The search stopped at its budget, with ${counted(counts.nodes, "node")} generated. ${explainExcess(setup, expanded)}`.trimEnd();
  }
}

function explainExcess({ algorithm, duplicates }: FullSetup, expanded: readonly string[]): string {
  if (new Set(expanded).size === expanded.length) return "";
  if (duplicates === "none" || duplicates === "parent") {
    return `With duplicates set to "${duplicates}" it takes the same nodes again and again, and on a cycle it may never end. "expanded" takes each once.`;
  }
  if (algorithm === "ids" || algorithm === "idastar") return "Each pass repeats the work of the one before.";
  return duplicates === "path"
    ? 'It tries every path to a node, and they are too many. With duplicates set to "expanded" it takes each node once.'
    : "";
}
