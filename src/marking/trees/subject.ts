import { countLeaves, makeTree, nodesOf } from "../../games/graphs/trees/tree";
import { treeWorld } from "../harness/world";
import type { Subject } from "../subject";
import type { TreeTask } from "../tasks";
import { type TreeCase, treeCases } from "./cases";
import { judgeTree } from "./judge";
import { simplerTrees } from "./simpler";

export function treeSubject(task: TreeTask): Subject<TreeCase> {
  return {
    cases: (seed) => treeCases(task, seed),
    simpler: simplerTrees,
    worldOf: ({ tree, levels }) => treeWorld(nodesOf(tree, levels)),
    judge: ({ tree, levels }, attempt) => judgeTree(task, nodesOf(tree, levels), attempt),
    isPlain: ({ tree }) => countLeaves(tree) <= 10,
    write: ({ tree, levels }) =>
      makeTree(tree, task === "expectimax" ? { levels } : levels[0] === "min" ? { root: "min" } : {}),
  };
}
