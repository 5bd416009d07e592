import { type Game, minimaxValue, type PruneRule } from "../../../search/minimax";
import { nodesOf, type Player, type Tree, type TreeNode } from "./tree";

export const TREE_ALGORITHMS = ["minimax", "alphabeta"] as const;

export interface TreeSetup {
  readonly algorithm: (typeof TREE_ALGORITHMS)[number];
  readonly root?: Player;
  readonly prune?: PruneRule;
}

/** The search enters an inner node, reads a leaf, or takes a child's value into its parent. */
export interface TreeStep {
  readonly kind: "enter" | "leaf" | "update";
  readonly node: number;
  /** The node's best value so far, and its window. */
  readonly value: number;
  readonly alpha: number;
  readonly beta: number;
  /** Of an update: the child and its value, the children that are now cut off, and whether the node is finished. */
  readonly child?: { readonly node: number; readonly value: number };
  readonly cut: readonly number[];
  readonly isDone: boolean;
}

export interface TreeRun {
  readonly setup: Required<TreeSetup>;
  readonly nodes: readonly TreeNode[];
  readonly value: number;
  /** The root's first best child, and the leaves that were looked at, both counted from 0. */
  readonly move: number;
  readonly visited: readonly number[];
  readonly steps: readonly TreeStep[];
  /** False if the search went on past the recorded steps. */
  readonly isComplete: boolean;
}

/** A tree of 1,000 leaves takes about 4,000. */
const TRACED_STEPS = 20_000;

export function runTree(
  tree: Tree,
  { algorithm, root = "max", prune = "equal" }: TreeSetup,
  room = TRACED_STEPS,
): TreeRun {
  const nodes = nodesOf(tree, root);
  const game: Game<number> = {
    moves: (node) => nodes[node].children,
    play: (_, child) => child,
    isMaximising: (node) => nodes[node].player === "max",
    score: (node) => nodes[node].value ?? 0,
  };
  const steps: TreeStep[] = [];
  const visited: number[] = [];
  let [open, count, move] = [0, 0, 0];
  let child = { node: 0, value: 0 };
  let lead: number | undefined;
  const record = (step: TreeStep): unknown => count++ < room && steps.push(step);

  const value = minimaxValue(
    game,
    0,
    { prunes: algorithm === "alphabeta", prune },
    {
      enter(node, alpha, beta) {
        open = node;
        const { leaf, player, value: first = player === "max" ? -Infinity : Infinity } = nodes[node];
        if (leaf !== undefined) visited.push(leaf);
        const isDone = leaf !== undefined;
        record({ kind: isDone ? "leaf" : "enter", node, value: first, alpha, beta, cut: [], isDone });
      },
      leave(result) {
        child = { node: open, value: result };
        open = nodes[open].parent;
      },
      update(best, alpha, beta, stops) {
        const { children } = nodes[open];
        if (open === 0 && best !== lead) [lead, move] = [best, child.node];
        const cut = stops ? children.filter((other) => other > child.node) : [];
        record({
          kind: "update",
          node: open,
          value: best,
          alpha,
          beta,
          child,
          cut,
          isDone: stops || child.node === children.at(-1),
        });
      },
    },
  );
  return {
    setup: { algorithm, root, prune },
    nodes,
    value,
    move: nodes[0].children.indexOf(move),
    visited,
    steps,
    isComplete: count <= room,
  };
}

/** What a drawing shows once a step is done: each node's latest step, if it has had one, and whether it is cut off. */
export function treeAt({ nodes, steps }: TreeRun, step: number): { latest?: TreeStep; isCut: boolean }[] {
  const shown = nodes.map((): { latest?: TreeStep; isCut: boolean } => ({ isCut: false }));
  for (const past of steps.slice(0, step + 1)) {
    shown[past.node].latest = past;
    for (const node of past.cut) shown[node].isCut = true;
  }
  for (const [node, { parent }] of nodes.entries()) shown[node].isCut ||= parent >= 0 && shown[parent].isCut;
  return shown;
}
