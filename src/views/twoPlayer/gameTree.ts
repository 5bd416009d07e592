// What a minimax trace looks like at one step: the nodes on show, with the window that each was searched in.
import type { Position, Rules } from "../../games/twoPlayer/game";
import { promisingFirst } from "../../games/twoPlayer/moves";
import { childrenOf, entryStep, exitStep, type MinimaxTrace, pathAt } from "../../search/minimaxTrace";
import type { GameSearchResult } from "../../workers/jobs/twoPlayer";

/** A finished subtree of more nodes than this folds to its value. */
const FOLD_ABOVE = 8;
/** A whole search of no more nodes than this never folds by itself. */
const SMALL_SEARCH = 100;

export interface GameNode {
  /** Its number in the trace. A pruned node was never searched, and has none. */
  readonly id?: number;
  readonly position: Position;
  readonly move?: number;
  readonly isMaximising: boolean;
  readonly state: "open" | "done" | "pruned";
  readonly alpha: number;
  readonly beta: number;
  /** The best so far while the node is open. */
  readonly value?: number;
  /** Whether pruning left only a bound on the value. */
  readonly relation: "=" | "≤" | "≥";
  readonly size: number;
  readonly isFolded: boolean;
  readonly prunedMoves: number;
  readonly exit: number;
  readonly children: readonly GameNode[];
}

export interface GameTreeStep {
  readonly root: GameNode;
  readonly current: GameNode;
  readonly visited: number;
}

export function gameTreeAt(
  rules: Rules,
  search: GameSearchResult,
  step: number,
  flipped: readonly number[],
): GameTreeStep {
  const { trace, prunes } = search;
  const game = search.ordersMoves ? promisingFirst(rules) : rules;
  let current: GameNode | undefined;
  let visited = 0;

  function show(id: number, position: Position, depth: number, floor: number, ceiling: number): GameNode {
    const exit = exitStep(trace, id, depth);
    const size = trace.sizes[id];
    const isDone = exit <= step;
    const foldsItself = exit < step && size > FOLD_ABOVE && trace.sizes[0] > SMALL_SEARCH;
    const isFolded = isDone && size > 1 && foldsItself !== flipped.includes(id);
    const isMaximising = game.isMaximising(position);
    const searched = childrenOf(trace, id);
    const children: GameNode[] = [];
    let [alpha, beta] = [floor, ceiling];
    let best: number | undefined;

    for (const child of searched.filter((each) => entryStep(each, depth + 1) <= step)) {
      if (!isFolded) children.push(show(child, game.play(position, trace.moves[child]), depth + 1, alpha, beta));
      if (exitStep(trace, child, depth + 1) > step) break;
      best = (isMaximising ? Math.max : Math.min)(best ?? trace.values[child], trace.values[child]);
      if (isMaximising) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
    }

    const skipped = isDone && size > 1 ? game.moves(position).slice(searched.length) : [];
    const value = isDone ? trace.values[id] : best;
    const isBounded = prunes && isDone && size > 1 && value !== undefined;
    const relation = isBounded && value <= floor ? "≤" : isBounded && value >= ceiling ? "≥" : "=";
    const common = { alpha, beta, relation, isFolded, exit, size, prunedMoves: skipped.length, isMaximising } as const;
    for (const move of isFolded ? [] : skipped) {
      children.push({ ...common, position: game.play(position, move), move, state: "pruned", children: [] });
    }
    const move = id === 0 ? undefined : trace.moves[id];
    const node: GameNode = { ...common, id, position, move, state: isDone ? "done" : "open", value, children };
    if (exit === step || entryStep(id, depth) === step) {
      current = node;
      visited = id + (isDone ? size : 1);
    }
    return node;
  }

  const root = show(0, search.position, 0, -Infinity, Infinity);
  return { root, current: current ?? root, visited };
}

export function lastStepOf(trace: MinimaxTrace): number {
  return exitStep(trace, 0, 0);
}

/** The step of another search of the same position that is at the same node. If it never gets there, where it turns back. */
export function samePlace(from: MinimaxTrace, step: number, to: MinimaxTrace): number {
  const path = pathAt(from, step);
  let node = 0;
  for (const [depth, next] of path.slice(1).entries()) {
    const child = childrenOf(to, node).find((each) => to.moves[each] === from.moves[next]);
    if (child === undefined) return exitStep(to, node, depth);
    node = child;
  }
  const depth = path.length - 1;
  return step === entryStep(path[depth], depth) ? entryStep(node, depth) : exitStep(to, node, depth);
}
