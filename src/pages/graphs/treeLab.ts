import { fail, ok } from "../../common/result";
import { TREE_EXAMPLES } from "../../games/graphs/examples";
import { randomTree } from "../../games/graphs/practice/random";
import type { Read } from "../../games/graphs/reader/fault";
import { hasChance, parseTree, type TreeReading } from "../../games/graphs/reader/tree";
import { levelsOf, TREE_ALGORITHMS, type TreeSetup } from "../../games/graphs/trees/run";
import {
  childrenOf,
  countLeaves,
  hasOdds,
  makeTree,
  nodesOf,
  type Tree,
  type TreeNode,
  type TreeSettings,
} from "../../games/graphs/trees/tree";
import { treeWorld } from "../../marking/harness/world";
import { lastStepOfReplay, replayOnTree } from "../../marking/replay";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf } from "../../shell/state/timeline";
import { createOwnSearch } from "../../views/ownSearch/state";
import type { Lab } from "./lab";
import { PAGE_LIMITS } from "./link";
import { createPractice, questionsOnTree } from "./practice";
import { createSource, tooLarge } from "./source";

export interface TreeLab extends Lab<TreeReading, TreeSetup> {
  readonly search: Task<"searchTree">;
  tree(): Tree;
  nodes(): readonly TreeNode[];
  /** The switches as the text has them, or else as they were chosen. */
  fullSetup(): TreeSetup & Required<TreeSettings>;
  draw(tree: Tree): void;
}

const nodesIn = (tree: Tree): number => childrenOf(tree).reduce((sum: number, child) => sum + nodesIn(child), 1);

function read(text: string): Read<TreeReading> {
  const reading = parseTree(text);
  if (!reading.ok) return reading;
  if (countLeaves(reading.value.tree) > PAGE_LIMITS.leaves) return tooLarge("leaves", PAGE_LIMITS.leaves);
  return nodesIn(reading.value.tree) > 2 * PAGE_LIMITS.leaves ? tooLarge("nodes", 2 * PAGE_LIMITS.leaves) : reading;
}

export function createTreeLab(scope: Scope, isOnShow: () => boolean, isWatching: () => boolean): TreeLab {
  const source = createSource(scope, {
    read,
    examples: TREE_EXAMPLES,
    random: (seed, difficulty) => makeTree(randomTree(seed, difficulty)),
  });
  const setup = scope.store<TreeSetup>({ algorithm: "alphabeta" });
  const reading = (): TreeReading => source.getState().good.reading;
  const tree = (): Tree => reading().tree;
  const fullSetup = memo(
    () => [reading(), setup.getState()],
    (stated, chosen) => {
      const algorithm = hasChance(stated) ? "expectimax" : chosen.algorithm;
      const both = { ...chosen, algorithm, root: stated.root ?? chosen.root ?? "max", levels: stated.levels };
      return { ...both, levels: levelsOf(stated.tree, both) };
    },
  );
  const input = memo(
    () => [tree(), fullSetup()],
    (tree, setup) => ({ tree, setup }),
  );
  const search = scope.task("searchTree", { input, runsWhen: isOnShow });
  const nodes = memo(() => [tree(), fullSetup().levels], nodesOf);
  const world = memo(
    () => [nodes()],
    (shown) => (hasOdds(tree()) || shown[0].player === "chance" ? undefined : treeWorld(shown)),
  );
  const own = createOwnSearch(scope, {
    algorithm: () => fullSetup().algorithm,
    world: () => (isOnShow() && isWatching() ? world() : undefined),
  });
  const replay = memo(
    () => [own.run.getState().result, search.getState().result],
    (ownRun, result) => ownRun && result && replayOnTree(ownRun, result.run),
  );
  const timeline = scope.timeline({
    stepsPerSecond: 1,
    length: () => (own.isOn() ? lastStepOfReplay(replay()) : lastStepOf(search.getState().result?.run.steps)),
  });
  const practice = createPractice(scope, input, () => search.getState().result?.run, questionsOnTree);

  return {
    source,
    setup,
    timeline,
    practice,
    search,
    tree,
    fullSetup,
    nodes,
    own,
    replay,
    draw: (next) => source.redraw({ text: makeTree(next, reading()) }),
    change({ levels: named, ...change }) {
      const stated = reading();
      // Named levels are always part of the text, and only expectimax has them.
      const levels = change.algorithm && change.algorithm !== "expectimax" ? undefined : (named ?? stated.levels);
      const root = stated.root && (change.root ?? stated.root);
      const isRestated = root !== stated.root || levels !== stated.levels;
      scope.undoableIf(isRestated || practice.getState().score.answered > 0, () => {
        if (isRestated) source.redraw({ text: makeTree(tree(), { root, levels }) });
        setup.setState(change);
      });
    },
    load(link) {
      const parsed = source.parse(link);
      if (!parsed.ok) return parsed;
      const algorithm = TREE_ALGORITHMS.find((each) => each === (link.algorithm ?? "alphabeta"));
      if (!algorithm) return fail(`in "algorithm", a tree takes one of ${TREE_ALGORITHMS.join(", ")}.`);
      source.show(parsed.value);
      own.setState({ choice: link.own });
      setup.setState({ algorithm, root: link.root, prune: link.prune }, true);
      return ok(undefined);
    },
    fields: () => ({ ...source.fields(), ...setup.getState(), levels: undefined, own: own.field() }),
  };
}
