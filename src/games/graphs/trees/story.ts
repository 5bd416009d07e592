import type { Table } from "../../../common/table";
import { counted, listed } from "../../../common/words";
import { makeOdds, rounded, withInfinity } from "../words";
import type { TreeRun, TreeStep } from "./run";

export function windowOf({ alpha, beta }: TreeStep): string {
  return `α = ${withInfinity(alpha)} and β = ${withInfinity(beta)}`;
}

export function cutRule({ setup }: TreeRun): string {
  return setup.prune === "equal" ? "α ≥ β" : "α > β";
}

function nameOf({ nodes }: TreeRun, node: number): string {
  return nodes[node].name || `leaf ${nodes[node].value}`;
}

/** What a node's children returned, in their order. */
export function valuesInto({ steps }: TreeRun, node: number): number[] {
  return steps.flatMap((step) => (step.node === node && step.child ? [step.child.value] : []));
}

/** How a chance node's average is made up, as in `0.25 × 4 + 0.75 × 8`. */
export function sumAt(run: TreeRun, node: number): string {
  const { odds = [] } = run.nodes[node];
  const terms = valuesInto(run, node).map((value, at) => `${makeOdds(odds[at])} × ${rounded(value)}`);
  return (terms.length > 6 ? [...terms.slice(0, 4), "…"] : terms).join(" + ");
}

/** An average is shown to four places. Any other value is a leaf's, and is shown as it was typed. */
export function shownValue({ setup }: TreeRun, value: number): number {
  return setup.algorithm === "expectimax" ? rounded(value) : value;
}

function explainChance(run: TreeRun, { node, child, value, isDone }: TreeStep): string {
  const { name, children, odds = [] } = run.nodes[node];
  if (!child) return `Chance moves at ${name}, which is worth the average of its children.`;
  if (isDone) return `${name} returns the average: ${sumAt(run, node)} = ${rounded(value)}.`;
  const share = makeOdds(odds[children.indexOf(child.node)]);
  return `${name} gets ${rounded(child.value)}, with a probability of ${share}. Its sum so far is ${rounded(value)}.`;
}

export function explainTreeStep(run: TreeRun, at: number): string {
  const step = run.steps[at];
  const { name, player } = run.nodes[step.node];
  const value = shownValue(run, step.value);
  const prunes = run.setup.algorithm === "alphabeta";
  if (step.kind === "leaf") return `This leaf is worth ${step.value}.`;
  if (player === "chance") return explainChance(run, step);
  if (!step.child) return `${player.toUpperCase()} moves at ${name}${prunes ? `, with ${windowOf(step)}` : ""}.`;
  const taken = `${name} gets ${shownValue(run, step.child.value)} from ${run.nodes[step.child.node].name || "a leaf"}`;
  if (step.cut.length > 0) {
    const rest = listed(step.cut.map((node) => nameOf(run, node)));
    const rival = player === "max" ? "MIN" : "MAX";
    return `${taken}. Now ${windowOf(step)}, so ${cutRule(run)}: ${rival} gains nothing by coming here, and ${rest} ${step.cut.length === 1 ? "is" : "are"} cut off. ${name} returns ${value}.`;
  }
  if (step.isDone)
    return `${taken}, its last child, and returns the ${player === "max" ? "greatest" : "least"}: ${value}.`;
  return `${taken}. Its best so far is ${value}${prunes ? `, with ${windowOf(step)}` : ""}.`;
}

export function explainTreeOutcome(run: TreeRun): string {
  const { nodes, move, visited } = run;
  const value = shownValue(run, run.value);
  const leaves = counted((nodes[nodes.length - 1].leaf ?? 0) + 1, "leaf", "leaves");
  const best =
    move === null
      ? "chance moves there"
      : `${nodes[0].player.toUpperCase()}'s best move is child ${move + 1}, ${nameOf(run, nodes[0].children[move])}`;
  return `The root is worth ${value}, and ${best}. The search looked at ${visited.length.toLocaleString("en")} of ${leaves}.`;
}

/** A row each time that a node is entered or takes in a value. With `hasLeaves`, there is one for every step. */
export function treeTable(run: TreeRun, hasLeaves = false): Table {
  const prunes = run.setup.algorithm === "alphabeta";
  const cell = (value: number): string | number => (Number.isFinite(value) ? value : withInfinity(value));
  return {
    header: ["Step", "Node", "Player", "From", "Value", ...(prunes ? ["α", "β"] : []), "Note"],
    rows: run.steps
      .filter(({ kind }) => hasLeaves || kind !== "leaf")
      .map(({ kind, node, child, value, alpha, beta, cut, isDone }, row) => [
        row,
        nameOf(run, node),
        kind === "leaf" ? "" : run.nodes[node].player.toUpperCase(),
        child ? nameOf(run, child.node) : "",
        child ? shownValue(run, value) : "",
        ...(prunes ? [cell(alpha), cell(beta)] : []),
        [
          cut.length > 0 && `cuts ${listed(cut.map((other) => nameOf(run, other)))}`,
          isDone && `returns ${shownValue(run, value)}`,
        ]
          .filter(Boolean)
          .join("; "),
      ]),
  };
}
