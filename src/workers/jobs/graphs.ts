import { type Compared, compareAlgorithms } from "../../games/graphs/compare";
import { checkEstimates, type Verdict } from "../../games/graphs/estimates";
import type { Graph } from "../../games/graphs/graph";
import { type Run, runSearch } from "../../games/graphs/run";
import type { Setup } from "../../games/graphs/setup";
import { bestOrder } from "../../games/graphs/trees/ordering";
import { runTree, type TreeRun, type TreeSetup } from "../../games/graphs/trees/run";
import type { Tree } from "../../games/graphs/trees/tree";
import type { Job } from "../../search/job";
import type { Places, Sketch } from "./placement";

/** Far more than anyone steps through, and little enough to answer as one types. */
const MAX_NODES = 50_000;

export function searchGraph({ graph, setup }: { graph: Graph; setup: Setup }): Job<unknown, Run> {
  return runSearch(graph, setup, { maxNodes: MAX_NODES, steps: 2000 });
}

export function compareSearches(input: { graph: Graph; switches: Omit<Setup, "algorithm"> }): Job<unknown, Compared[]> {
  return compareAlgorithms(input.graph, input.switches, MAX_NODES);
}

export function judgeEstimates({ graph }: { graph: Graph }): Job<unknown, Verdict> {
  return checkEstimates(graph);
}

/** The layout's libraries are loaded only here. */
export async function placeNodes(sketch: Sketch): Promise<Places> {
  return (await import("./placement")).place(sketch);
}

export interface TreeResult {
  readonly run: TreeRun;
  /** The order of children that prunes most, and the leaves that alpha-beta then looks at. */
  readonly best?: { readonly tree: Tree; readonly leaves: number };
}

export function searchTree({ tree, setup }: { tree: Tree; setup: TreeSetup }): TreeResult {
  if (setup.algorithm === "expectimax") return { run: runTree(tree, setup) };
  const best = bestOrder(tree, setup);
  const leaves = runTree(best, { ...setup, algorithm: "alphabeta" }, 0).visited.length;
  return { run: runTree(tree, setup), best: { tree: best, leaves } };
}
