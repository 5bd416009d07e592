import { fail, ok } from "../../common/result";
import { TREE_EXAMPLES } from "../../games/graphs/examples";
import { randomTree } from "../../games/graphs/practice/random";
import type { Read } from "../../games/graphs/reader/fault";
import { parseTree, type TreeReading } from "../../games/graphs/reader/tree";
import { TREE_ALGORITHMS, type TreeSetup } from "../../games/graphs/trees/run";
import { makeTree, nodesOf, type Player, type Tree, type TreeNode } from "../../games/graphs/trees/tree";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf } from "../../shell/state/timeline";
import type { Lab } from "./lab";
import { PAGE_LIMITS } from "./link";
import { createPractice, questionsOnTree } from "./practice";
import { createSource, tooLarge } from "./source";

export interface TreeLab extends Lab<TreeReading, TreeSetup> {
  readonly search: Task<"searchTree">;
  tree(): Tree;
  nodes(): readonly TreeNode[];
  /** Who moves first: as the text says, or else as was chosen. */
  root(): Player;
  draw(tree: Tree): void;
}

const nodesIn = (tree: Tree): number =>
  typeof tree === "number" ? 1 : tree.reduce((sum: number, child) => sum + nodesIn(child), 1);
const leavesIn = (tree: Tree): number =>
  typeof tree === "number" ? 1 : tree.reduce((sum: number, child) => sum + leavesIn(child), 0);

function read(text: string): Read<TreeReading> {
  const reading = parseTree(text);
  if (!reading.ok) return reading;
  if (leavesIn(reading.value.tree) > PAGE_LIMITS.leaves) return tooLarge("leaves", PAGE_LIMITS.leaves);
  return nodesIn(reading.value.tree) > 2 * PAGE_LIMITS.leaves ? tooLarge("nodes", 2 * PAGE_LIMITS.leaves) : reading;
}

export function createTreeLab(scope: Scope, isOnShow: () => boolean): TreeLab {
  const source = createSource(scope, {
    read,
    examples: TREE_EXAMPLES,
    random: (seed, difficulty) => makeTree(randomTree(seed, difficulty)),
  });
  const setup = scope.store<TreeSetup>({ algorithm: "alphabeta" });
  const tree = (): Tree => source.getState().good.reading.tree;
  const stated = (): Player | undefined => source.getState().good.reading.root;
  const root = (): Player => stated() ?? setup.getState().root ?? "max";

  const input = memo(
    () => [tree(), setup.getState(), root()],
    (tree, setup, root) => ({ tree, setup: { ...setup, root } }),
  );
  const search = scope.task("searchTree", { input, runsWhen: isOnShow });
  const timeline = scope.timeline({ stepsPerSecond: 1, length: () => lastStepOf(search.getState().result?.run.steps) });
  const practice = createPractice(scope, input, () => search.getState().result?.run, questionsOnTree);

  return {
    source,
    setup,
    timeline,
    practice,
    search,
    tree,
    root,
    nodes: memo(() => [tree(), root()], nodesOf),
    draw: (next) => source.redraw({ text: makeTree(next, stated()) }),
    change(change) {
      const isRestated = change.root !== undefined && stated() !== undefined;
      scope.undoableIf(isRestated || practice.getState().score.answered > 0, () => {
        if (isRestated) source.redraw({ text: makeTree(tree(), change.root) });
        setup.setState(change);
      });
    },
    load(link) {
      const parsed = source.parse(link);
      if (!parsed.ok) return parsed;
      const algorithm = TREE_ALGORITHMS.find((each) => each === (link.algorithm ?? "alphabeta"));
      if (!algorithm) return fail(`in "algorithm", a tree takes ${TREE_ALGORITHMS.join(" or ")}.`);
      source.show(parsed.value);
      setup.setState({ algorithm, root: link.root, prune: link.prune }, true);
      return ok(undefined);
    },
    fields: () => ({ ...source.fields(), ...setup.getState() }),
  };
}
