import { letterName } from "../words";

/** A leaf's value, or a node's children, of which there is at least one. The players take turns, level by level. */
export type Tree = number | readonly Tree[];

export const PLAYERS = ["max", "min"] as const;
export type Player = (typeof PLAYERS)[number];

export interface TreeNode {
  /** Inner nodes are lettered level by level. A leaf's name is empty. */
  name: string;
  /** -1 at the root. */
  readonly parent: number;
  readonly children: number[];
  readonly depth: number;
  readonly player: Player;
  /** Of a leaf: its value, and its place among the leaves from 0. */
  readonly value?: number;
  readonly leaf?: number;
}

/** The nodes in the order in which minimax enters them. */
export function nodesOf(tree: Tree, root: Player): TreeNode[] {
  const nodes: TreeNode[] = [];
  let leaves = 0;
  function add(part: Tree, parent: number, depth: number, player: Player): number {
    const isLeaf = typeof part === "number";
    const [value, leaf] = isLeaf ? [part, leaves++] : [];
    const index = nodes.push({ name: "", parent, children: [], depth, player, value, leaf }) - 1;
    if (!isLeaf)
      for (const child of part)
        nodes[index].children.push(add(child, index, depth + 1, player === "max" ? "min" : "max"));
    return index;
  }
  add(tree, -1, 0, root);
  const inner = nodes.filter(({ leaf }) => leaf === undefined).sort((a, b) => a.depth - b.depth);
  for (const [index, node] of inner.entries()) node.name = letterName(index);
  return nodes;
}

/** With a line for the first player if one is given. */
export function makeTree(tree: Tree, root?: Player): string {
  const written = (part: Tree): string => (typeof part === "number" ? `${part}` : `[${part.map(written).join(", ")}]`);
  return `${root ? `root: ${root}\n` : ""}${written(tree)}\n`;
}

/**
 * Changes the subtree at a node, numbered as in `nodesOf`. Where `change` gives nothing the subtree goes, and with it any
 * node that is left childless. The root always stays a list.
 */
export function editTree(tree: Tree, node: number, change: (subtree: Tree) => Tree | undefined): Tree {
  let index = 0;
  function edited(part: Tree): Tree | undefined {
    if (index++ === node) return change(part);
    if (typeof part === "number" || index > node) return part;
    const children = part.map(edited).filter((child) => child !== undefined);
    return children.length > 0 ? children : undefined;
  }
  const result = edited(tree) ?? 0;
  return typeof result === "number" ? [result] : result;
}

/** A change for `editTree`: a leaf gains a child with its value, and any other node one more leaf. */
export function withChild(subtree: Tree): Tree {
  return typeof subtree === "number" ? [subtree] : [...subtree, 0];
}
