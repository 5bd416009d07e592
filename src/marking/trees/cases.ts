import { pick, type Random, seeded } from "../../common/random";
import { range } from "../../common/range";
import type { Mover, Tree } from "../../games/graphs/trees/tree";
import { CASES_A_TASK, type TreeTask } from "../tasks";

/** The root is never a leaf or a chance node, so there is always a best move. */
export interface TreeCase {
  readonly tree: Tree;
  /** Who moves on each level, repeating. */
  readonly levels: readonly Mover[];
}

const MOST_LEAVES = 48;
const IN_TURN: readonly Mover[][] = [
  ["max", "min"],
  ["max", "min"],
  ["min", "max"],
];
const WITH_CHANCE: readonly Mover[][] = [
  ["max", "chance"],
  ["max", "chance"],
  ["min", "chance"],
  ["max", "chance", "min"],
  ["max", "min", "chance"],
  ["max", "chance", "min", "chance"],
];
/** Narrow ones make ties, and one-sided ones catch a best value that starts at 0. */
const VALUE_RANGES = [
  [-1, 1],
  [-3, 3],
  [0, 9],
  [-9, -1],
  [1, 9],
  [-20, 20],
  [-900, 900],
];

function randomTree(leaves: number, random: Random): Tree {
  const [least, most] = pick(VALUE_RANGES, random);
  const widest = pick([2, 2, 3, 4], random);
  const isEven = random.below(2) === 0;
  function grow(count: number, isRoot: boolean): Tree {
    const isPassing = random.below(8) === 0;
    if (count === 1 && !isRoot && !isPassing) return least + random.below(most - least + 1);
    const width = isPassing ? 1 : Math.min(count, 2 + random.below(widest - 1));
    const shares = range(width).map(() => 1);
    for (let left = count - width; left > 0; left--) shares[isEven ? left % width : random.below(width)]++;
    return shares.map((share) => grow(share, false));
  }
  return grow(leaves, true);
}

export function treeCases(task: TreeTask, seed: number): TreeCase[] {
  return range(CASES_A_TASK).map((at) => {
    const random = seeded(seed, at);
    const leaves = 1 + Math.floor(MOST_LEAVES * (at / CASES_A_TASK) ** 1.3);
    return { tree: randomTree(leaves, random), levels: pick(task === "expectimax" ? WITH_CHANCE : IN_TURN, random) };
  });
}
