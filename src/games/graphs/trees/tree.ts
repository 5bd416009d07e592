import { letterName, makeOdds } from "../words";

/** A leaf's value, a node's children, of which there is at least one, or a chance node that gives its children's odds. */
export type Tree = number | readonly Tree[] | Lottery;

export interface Lottery {
  readonly odds: readonly number[];
  readonly children: readonly Tree[];
}

export const PLAYERS = ["max", "min"] as const;
export type Player = (typeof PLAYERS)[number];

export const MOVERS = [...PLAYERS, "chance"] as const;
export type Mover = (typeof MOVERS)[number];

export interface TreeNode {
  /** Inner nodes are lettered level by level. A leaf's name is empty. */
  name: string;
  /** -1 at the root. */
  readonly parent: number;
  readonly children: number[];
  readonly depth: number;
  readonly player: Mover;
  /** Of a chance node: the probability of each child. */
  readonly odds?: readonly number[];
  /** Of a leaf: its value, and its place among the leaves from 0. */
  readonly value?: number;
  readonly leaf?: number;
}

export function isLottery(tree: Tree): tree is Lottery {
  return typeof tree !== "number" && "odds" in tree;
}

export function childrenOf(tree: Tree): readonly Tree[] {
  return typeof tree === "number" ? [] : isLottery(tree) ? tree.children : tree;
}

export function hasOdds(tree: Tree): boolean {
  return isLottery(tree) || childrenOf(tree).some(hasOdds);
}

export function countLeaves(tree: Tree): number {
  return typeof tree === "number" ? 1 : childrenOf(tree).reduce<number>((sum, child) => sum + countLeaves(child), 0);
}

/** The nodes in the order in which minimax enters them. `levels` says who moves on each, and repeats. */
export function nodesOf(tree: Tree, levels: readonly Mover[]): TreeNode[] {
  const nodes: TreeNode[] = [];
  let leaves = 0;
  function add(part: Tree, parent: number, depth: number): number {
    const [value, leaf] = typeof part === "number" ? [part, leaves++] : [];
    const player = levels[depth % levels.length];
    const below = childrenOf(part);
    const isChance = player === "chance" && leaf === undefined;
    const odds = isLottery(part) ? part.odds : isChance ? below.map(() => 1 / below.length) : undefined;
    const index = nodes.push({ name: "", parent, children: [], depth, player, odds, value, leaf }) - 1;
    for (const child of below) nodes[index].children.push(add(child, index, depth + 1));
    return index;
  }
  add(tree, -1, 0);
  const inner = nodes.filter(({ leaf }) => leaf === undefined).sort((a, b) => a.depth - b.depth);
  for (const [index, node] of inner.entries()) node.name = letterName(index);
  return nodes;
}

/** What a tree's text may say beside the tree. */
export interface TreeSettings {
  readonly root?: Player;
  readonly levels?: readonly Mover[];
}

export function makeTree(tree: Tree, { root, levels }: TreeSettings = {}): string {
  function written(part: Tree): string {
    if (typeof part === "number") return `${part}`;
    const odds = (at: number): string => (isLottery(part) ? `${makeOdds(part.odds[at])}: ` : "");
    return `[${childrenOf(part)
      .map((child, at) => odds(at) + written(child))
      .join(", ")}]`;
  }
  return `${root ? `root: ${root}\n` : ""}${levels ? `levels: ${levels.join(", ")}\n` : ""}${written(tree)}\n`;
}

/**
 * Changes the subtree at a node, numbered as in `nodesOf`. Where `change` gives nothing the subtree goes, and with it any
 * node that is left childless. Its odds are shared among its siblings. The root always stays a list.
 */
export function editTree(tree: Tree, node: number, change: (subtree: Tree) => Tree | undefined): Tree {
  let index = 0;
  function edited(part: Tree): Tree | undefined {
    if (index++ === node) return change(part);
    if (typeof part === "number" || index > node) return part;
    const all = childrenOf(part).map(edited);
    const children = all.filter((child) => child !== undefined);
    if (children.length === 0) return undefined;
    if (!isLottery(part)) return children;
    if (children.length === all.length) return { odds: part.odds, children };
    const odds = part.odds.filter((_, at) => all[at] !== undefined);
    const total = odds.reduce((sum, each) => sum + each);
    return total > 0 ? { odds: odds.map((each) => each / total), children } : children;
  }
  const result = edited(tree) ?? 0;
  return typeof result === "number" ? [result] : result;
}

/** A change for `editTree`: a leaf gains a child with its value, and any other node one more leaf, at even odds. */
export function withChild(subtree: Tree): Tree {
  if (!isLottery(subtree)) return typeof subtree === "number" ? [subtree] : [...subtree, 0];
  const share = 1 / (subtree.odds.length + 1);
  return { odds: [...subtree.odds.map((each) => each * (1 - share)), share], children: [...subtree.children, 0] };
}
