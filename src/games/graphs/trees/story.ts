import type { Table } from "../../../common/table";
import { counted, listed } from "../../../common/words";
import { withInfinity } from "../words";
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

export function explainTreeStep(run: TreeRun, at: number): string {
  const step = run.steps[at];
  const { name, player } = run.nodes[step.node];
  const prunes = run.setup.algorithm === "alphabeta";
  if (step.kind === "leaf") return `This leaf is worth ${step.value}.`;
  if (!step.child) return `${player.toUpperCase()} moves at ${name}${prunes ? `, with ${windowOf(step)}` : ""}.`;
  const taken = `${name} gets ${step.child.value} from ${run.nodes[step.child.node].name || "a leaf"}`;
  if (step.cut.length > 0) {
    const rest = listed(step.cut.map((node) => nameOf(run, node)));
    const rival = player === "max" ? "MIN" : "MAX";
    return `${taken}. Now ${windowOf(step)}, so ${cutRule(run)}: ${rival} gains nothing by coming here, and ${rest} ${step.cut.length === 1 ? "is" : "are"} cut off. ${name} returns ${step.value}.`;
  }
  if (step.isDone)
    return `${taken}, its last child, and returns the ${player === "max" ? "greatest" : "least"}: ${step.value}.`;
  return `${taken}. Its best so far is ${step.value}${prunes ? `, with ${windowOf(step)}` : ""}.`;
}

export function explainTreeOutcome(run: TreeRun): string {
  const { nodes, value, move, visited, setup } = run;
  const leaves = counted((nodes[nodes.length - 1].leaf ?? 0) + 1, "leaf", "leaves");
  const best = `${setup.root.toUpperCase()}'s best move is child ${move + 1}, ${nameOf(run, nodes[0].children[move])}`;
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
        child ? value : "",
        ...(prunes ? [cell(alpha), cell(beta)] : []),
        [cut.length > 0 && `cuts ${listed(cut.map((other) => nameOf(run, other)))}`, isDone && `returns ${value}`]
          .filter(Boolean)
          .join("; "),
      ]),
  };
}
