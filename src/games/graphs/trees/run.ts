import { minimaxValue, type NumberedGame, type PruneRule } from "../../../search/minimax";
import { isLottery, type Mover, nodesOf, type Tree, type TreeNode, type TreeSettings } from "./tree";

export const TREE_ALGORITHMS = ["minimax", "alphabeta", "expectimax"] as const;

/** `levels` is for expectimax, and overrules `root`. */
export interface TreeSetup extends TreeSettings {
  readonly algorithm: (typeof TREE_ALGORITHMS)[number];
  readonly prune?: PruneRule;
}

/** Who moves on each level. In expectimax the first player and chance take turns, unless the setup names the levels. */
export function levelsOf(tree: Tree, { algorithm, root = "max", levels }: TreeSetup): readonly Mover[] {
  if (algorithm !== "expectimax") return [root, root === "max" ? "min" : "max"];
  return levels ?? (isLottery(tree) ? ["chance", root] : [root, "chance"]);
}

/** The search enters an inner node, reads a leaf, or takes a child's value into its parent. */
export interface TreeStep {
  readonly kind: "enter" | "leaf" | "update";
  readonly node: number;
  /** The node's best value so far, or a chance node's sum, and its window. */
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
  /** The root's first best child, and the leaves that were looked at, both counted from 0. Chance has no best child. */
  readonly move: number | null;
  readonly visited: readonly number[];
  readonly steps: readonly TreeStep[];
  /** False if the search went on past the recorded steps. */
  readonly isComplete: boolean;
}

const FIRST_VALUES = { max: -Infinity, min: Infinity, chance: 0 };

/** A tree of 1,000 leaves takes about 4,000. */
const TRACED_STEPS = 20_000;

export function runTree(tree: Tree, setup: TreeSetup, room = TRACED_STEPS): TreeRun {
  const { algorithm, root = "max", prune = "equal" } = setup;
  const levels = levelsOf(tree, setup);
  const nodes = nodesOf(tree, levels);
  const game: NumberedGame<number> = {
    moves: (node) => nodes[node].children,
    play: (_, child) => child,
    isMaximising: (node) => nodes[node].player === "max",
    odds: (node) => nodes[node].odds,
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
        const { leaf, player, value: first = FIRST_VALUES[player] } = nodes[node];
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
    setup: { algorithm, root, levels, prune },
    nodes,
    value,
    move: nodes[0].odds ? null : nodes[0].children.indexOf(move),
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
