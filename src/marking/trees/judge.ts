// Judges one search of one game tree, and says what it saw.
import { range } from "../../common/range";
import { fail, ok, type Result } from "../../common/result";
import { counted, figure } from "../../common/words";
import type { TreeNode } from "../../games/graphs/trees/tree";
import type { Attempt, Value } from "../harness/attempt";
import { moveName, stateOf } from "../harness/world";
import { type Breach, sentences, withStop } from "../subject";
import type { TreeTask } from "../tasks";

/** An average may be added up in any order. */
const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(b));
const written = (value: number): string => figure(value + 0, 10);
const rounded = (value: number): string => figure(value + 0, 4);

/** Each node's true value. */
function valuesOf(nodes: readonly TreeNode[]): number[] {
  const values = nodes.map(({ value = 0 }) => value);
  for (const [node, { children, player, odds }] of [...nodes.entries()].reverse()) {
    const below = children.map((child) => values[child]);
    if (odds) values[node] = below.reduce((sum, value, at) => sum + value * odds[at], 0);
    else if (below.length > 0) values[node] = Math[player === "max" ? "max" : "min"](...below);
  }
  return values;
}

/**
 * For each node, why left-to-right alpha-beta leaves it out, if it does. This is the kind that prunes least: it cuts only
 * at α > β, and is fail-hard, which under that rule reads some leaves that fail-soft does not.
 */
function cutsIn(nodes: readonly TreeNode[]): (string | undefined)[] {
  const cuts: (string | undefined)[] = nodes.map(() => undefined);
  function search(node: number, window: { alpha: number; beta: number }): number {
    const { name, value, player, children } = nodes[node];
    let { alpha, beta } = window;
    for (const child of children) {
      if (alpha > beta)
        cuts[child] =
          player === "max"
            ? `MAX could already get ${alpha} at ${name}, and MIN could hold it to ${beta} higher up.`
            : `MIN could already hold ${name} to ${beta}, and MAX could get ${alpha} higher up.`;
      else if (player === "max") alpha = Math.max(alpha, search(child, { alpha, beta }));
      else beta = Math.min(beta, search(child, { alpha, beta }));
    }
    return value ?? (player === "max" ? alpha : beta);
  }
  search(0, { alpha: -Infinity, beta: Infinity });
  for (const [node, { parent }] of nodes.entries()) cuts[node] ??= cuts[parent];
  return cuts;
}

function judgePruning(nodes: readonly TreeNode[], steps: readonly string[]): Breach | undefined {
  const cuts = cutsIn(nodes);
  const needed = nodes.filter(({ leaf }, node) => leaf !== undefined && !cuts[node]).length;
  if (steps.length <= needed) return undefined;
  const numbers = new Map(nodes.map((node, at) => [stateOf(node), at]));
  const read = steps.map((state) => numbers.get(state) ?? 0);
  const isInner = (node: number): boolean => nodes[node].leaf === undefined;
  const first = read.findIndex((node, at) => isInner(node) || cuts[node] || read.indexOf(node) < at);
  const [node, state] = [read[first], steps[first]];
  const isInOrder = [...new Set(read)].every((each, at, all) => at === 0 || all[at - 1] < each);
  function cause(): string | undefined {
    if (isInner(node)) return undefined;
    if (read.indexOf(node) < first) return `It read ${state} a second time.`;
    return isInOrder
      ? `It read ${state}, though ${cuts[node]}`
      : `Going from left to right would have cut ${state} off.`;
  }
  return {
    reason: sentences(
      `called value ${counted(steps.length, "time")}, and alpha-beta needs at most ${needed} here.`,
      cause(),
    ),
    soundSteps: first,
  };
}

export interface Choice {
  readonly value: number;
  /** The root's child, counted from 0. */
  readonly move: number;
}

/** An error begins "returned …". */
export function readChoice(moveCount: number, answer: Value, shown: string): Result<Choice> {
  const wanted = "It should return the root's value and a best move, as a pair.";
  if (!Array.isArray(answer) || answer.length !== 2) return fail(`returned ${shown}. ${wanted}`);
  const [value, move] = answer;
  const moves = range(moveCount).map(moveName);
  if (moves.includes(value)) return fail(`returned ${shown}, with the move first. ${wanted}`);
  if (typeof value !== "number") return fail(`returned ${shown}, whose value is not a finite number.`);
  if (!moves.includes(move))
    return fail(`returned ${shown}, whose move is not one of those that game.moves gives for the start.`);
  return ok({ value, move: moves.indexOf(move) });
}

function leavesUnder(nodes: readonly TreeNode[], node: number): TreeNode[] {
  const { children } = nodes[node];
  return children.length > 0 ? children.flatMap((child) => leavesUnder(nodes, child)) : [nodes[node]];
}

function judgeChoice(
  nodes: readonly TreeNode[],
  steps: readonly string[],
  { value, move }: Choice,
): string | undefined {
  const values = valuesOf(nodes);
  const [root] = nodes;
  const unreadUnder = (node: number): TreeNode[] =>
    leavesUnder(nodes, node).filter((leaf) => !steps.includes(stateOf(leaf)));
  if (!isSame(value, values[0])) {
    const hasChance = nodes.some(({ odds }) => odds);
    const missed = unreadUnder(0).find((leaf) => hasChance || leaf.value === values[0]);
    const show = rounded(value) === rounded(values[0]) ? written : rounded;
    return sentences(
      `returned the value ${show(value)}, but the root is worth ${show(values[0])}.`,
      root.player === "min" && "MIN moves first here.",
      !hasChance && nodes.every((node) => node.value !== value) && `No leaf is worth ${show(value)}.`,
      missed && `It never read ${stateOf(missed)}, which is worth ${missed.value}.`,
    );
  }
  const chosen = root.children[move];
  if (isSame(values[chosen], values[0])) return undefined;
  const best = root.children.findIndex((child) => isSame(values[child], values[0]));
  return sentences(
    `returned the right value, ${rounded(value)}, with ${moveName(move)}, which is worth ${rounded(values[chosen])}.`,
    `The best is ${moveName(best)}.`,
    steps.some((state) => leavesUnder(nodes, chosen).some((leaf) => stateOf(leaf) === state)) &&
      unreadUnder(chosen).length > 0 &&
      `It read only some of the leaves under ${moveName(move)}, so it had a bound on that move and not its value.`,
  );
}

export function judgeTree(task: TreeTask, nodes: readonly TreeNode[], { steps, ending }: Attempt): Breach | undefined {
  const atEnd = (reason: string): Breach => ({ reason, soundSteps: steps.length });
  if (ending.kind === "fault") return atEnd(withStop(ending.deed));
  if (ending.kind === "stopped") return atEnd(`was still searching after ${counted(steps.length, "call")} of value.`);
  const choice = readChoice(nodes[0].children.length, ending.value, ending.shown);
  const wrong = choice.ok ? judgeChoice(nodes, steps, choice.value) : choice.error;
  if (wrong) return atEnd(wrong);
  return task === "alphabeta" ? judgePruning(nodes, steps) : undefined;
}
