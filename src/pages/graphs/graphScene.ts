// What a graph's drawing says at one step of its search.
import type { Run } from "../../games/graphs/run";
import { MEASURES } from "../../games/graphs/story";
import { expandedAt, pathTo, type SearchNode } from "../../games/graphs/trace";
import type { Tone } from "../../views/stepping/Pill";

export interface GraphScene {
  readonly current?: string;
  readonly marks: ReadonlyMap<string, { readonly tone: Tone; readonly note?: string }>;
  /** The edges of the path to the current node. */
  readonly path: ReadonlySet<number>;
}

export const NO_SEARCH: GraphScene = { marks: new Map(), path: new Set() };

/** A node's number, as `f 12`. In practice the sum is left to the user, and the drawing shows its parts. */
export function noteOn(run: Run, node: SearchNode, isPractice: boolean): string | undefined {
  const measure = MEASURES[run.setup.algorithm];
  return measure === "f" && isPractice ? `g ${node.g}` : measure && `${measure} ${node[measure]}`;
}

export function sceneAt(run: Run, step: number, isPractice: boolean): GraphScene {
  const { nodes, steps } = run.trace;
  const { kind, node, frontier } = steps[step];
  const note = (each: SearchNode): string | undefined =>
    MEASURES[run.setup.algorithm] === "h" ? undefined : noteOn(run, each, isPractice);
  const marks = new Map<string, { tone: Tone; note?: string }>();
  for (const name of expandedAt(run.trace, step)) marks.set(name, { tone: "done" });
  // Of twins, the one that is next shows.
  for (const waiting of frontier.toReversed())
    marks.set(nodes[waiting].name, { tone: "waiting", note: note(nodes[waiting]) });
  if (kind === "start") return { marks, path: new Set() };
  marks.set(nodes[node].name, { tone: "current", note: note(nodes[node]) });
  return { current: nodes[node].name, marks, path: new Set(pathTo(run.trace, node).map((at) => nodes[at].edge)) };
}
