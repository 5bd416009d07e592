import { NONE } from "../../search/nodes";
import { pathOfJumps } from "./path";
import type { MazeTrace, Pass } from "./trace";

/** A recorded search after one of its steps. */
export interface Scene {
  readonly trace: MazeTrace;
  readonly step: number;
  readonly isLast: boolean;
  readonly pass: Pass;
  /** The node that the step took. */
  readonly current: number;
  /** The cells on the way to it, or the path once that is found. */
  readonly way: ArrayLike<number>;
  readonly expanded: number;
}

export type Standing = "waiting" | "expanded" | "dropped";

export function standingOf({ trace, step }: Scene, node: number): Standing {
  const leaves = trace.leaves[node];
  return Math.abs(leaves) > step ? "waiting" : leaves < 0 ? "dropped" : "expanded";
}

/** The node that stands for a cell, or `NONE`: the latest that has been expanded, or else the latest. */
export function nodeOn(scene: Scene, cell: number): number {
  const { lastNodes, twins, joins } = scene.trace;
  let latest = NONE;
  for (let node = lastNodes[cell]; node >= scene.pass.root; node = twins[node]) {
    if (joins[node] > scene.step) continue;
    if (standingOf(scene, node) === "expanded") return node;
    if (latest === NONE) latest = node;
  }
  return latest;
}

/** A step past the end is the last. */
export function sceneAt(trace: MazeTrace, wanted: number): Scene {
  const { cells, parents, steps, passes } = trace;
  const step = Math.min(wanted, steps.length - 1);
  const isLast = step === steps.length - 1;
  const passesBegun = passes.findLastIndex((each) => each.step <= step) + 1;
  const pass = passes[passesBegun - 1];
  const current = steps[step];
  const expanded = isLast ? trace.expanded : step + 1 - passesBegun;
  const scene = { trace, step, isLast, pass, current, expanded };
  if (isLast && trace.outcome !== "gave-up") return { ...scene, way: trace.path ?? [] };
  const points: number[] = [];
  for (let node = current; node !== NONE; node = parents[node]) points.push(cells[node]);
  return { ...scene, way: pathOfJumps(trace, points.reverse(), trace.setup.moves) };
}
