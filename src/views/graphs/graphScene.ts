// What a graph's drawing says at one step of its search.
import type { Run } from "../../games/graphs/run";
import { MEASURES } from "../../games/graphs/story";
import { expandedAt, type SearchNode, wayAt } from "../../games/graphs/trace";
import type { Tone } from "../stepping/Pill";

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
  if (node.isBack) return `g ${node.g} back`;
  return measure === "f" && isPractice ? `g ${node.g}` : measure && `${measure} ${node[measure]}`;
}

export function sceneAt(run: Run, step: number, isPractice: boolean): GraphScene {
  const { nodes, steps } = run.trace;
  const { kind, node, frontier } = steps[step];
  // At the goal, practice asks for the path's cost, which the notes would give away.
  const note = (each: SearchNode): string | undefined =>
    MEASURES[run.setup.algorithm] === "h" || (isPractice && kind === "goal")
      ? undefined
      : noteOn(run, each, isPractice);
  const marks = new Map<string, { tone: Tone; note?: string }>();
  for (const name of expandedAt(run.trace, step)) marks.set(name, { tone: "done" });
  // Of twins, the one that is next shows.
  for (const waiting of frontier.toReversed())
    marks.set(nodes[waiting].name, { tone: "waiting", note: note(nodes[waiting]) });
  if (kind === "start") return { marks, path: new Set() };
  marks.set(nodes[node].name, { tone: "current", note: note(nodes[node]) });
  return { current: nodes[node].name, marks, path: new Set(wayAt(run.trace, step).map((at) => nodes[at].edge)) };
}
