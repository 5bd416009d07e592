import { childrenOf, editTree, nodesOf, type Tree } from "../../games/graphs/trees/tree";
import type { TreeCase } from "./cases";

function leavesOf(tree: Tree): number[] {
  return typeof tree === "number" ? [tree] : childrenOf(tree).flatMap(leavesOf);
}

function withValues(tree: Tree, change: (value: number) => number): Tree {
  // Adding 0 makes -0 plain.
  return typeof tree === "number" ? change(tree) + 0 : childrenOf(tree).map((child) => withValues(child, change));
}

function subtreesOf(tree: Tree): Tree[] {
  return [tree, ...childrenOf(tree).flatMap(subtreesOf)];
}

function* fewerNodes({ tree, levels }: TreeCase): Generator<TreeCase> {
  const nodes = nodesOf(tree, levels);
  const subtrees = subtreesOf(tree);
  const below = [...nodes.keys()].slice(1).sort((a, b) => nodes[a].depth - nodes[b].depth);
  for (const node of below) {
    const { depth, player, leaf } = nodes[node];
    if (leaf === undefined && player !== "chance")
      yield { tree: subtrees[node], levels: levels.map((_, at) => levels[(at + depth) % levels.length]) };
  }
  for (const node of below)
    if (nodes[nodes[node].parent].children.length > 1) yield { tree: editTree(tree, node, () => undefined), levels };
  for (const node of below) {
    const children = childrenOf(subtrees[node]);
    const leaves = children.length > 0 ? new Set(leavesOf(subtrees[node])) : [];
    for (const part of [...leaves, ...children.flatMap(childrenOf), ...children])
      yield { tree: editTree(tree, node, () => part), levels };
  }
}

function* lowerNumbers({ tree, levels }: TreeCase): Generator<TreeCase> {
  const values = [...new Set([0, ...leavesOf(tree)])].sort((a, b) => a - b);
  const rankOf = (value: number): number => values.indexOf(value) - values.indexOf(0);
  if (values.some((value) => rankOf(value) !== value)) yield { tree: withValues(tree, rankOf), levels };
  for (const [node, { value }] of nodesOf(tree, levels).entries()) {
    if (!value) continue;
    for (const nearer of new Set([0, Math.trunc(value / 2) + 0, value - Math.sign(value)]))
      yield { tree: editTree(tree, node, () => nearer), levels };
  }
}

/** Most people think of MAX as moving first. */
function* withMaxFirst({ tree, levels }: TreeCase): Generator<TreeCase> {
  if (levels[0] !== "min") return;
  const swapped = levels.map((mover) => (mover === "min" ? "max" : mover === "max" ? "min" : mover));
  yield { tree: withValues(tree, (value) => -value), levels: swapped };
}

export function* simplerTrees(found: TreeCase): Generator<TreeCase> {
  for (const changes of [fewerNodes, withMaxFirst, lowerNumbers]) yield* changes(found);
}
