// "Best move first" prunes most only where all subtrees are alike. In any tree, alpha-beta must prove that the root is
// worth its value v exactly, which takes proofs that other nodes are worth at most v or at least v. The order that
// prunes most puts the cheapest proof first.
import { runTree, type TreeSetup } from "./run";
import type { Tree } from "./tree";

type Claim = "atMost" | "atLeast" | "exactly";

/** The fewest leaves that prove a claim, and the child to try first. A false claim takes `Infinity`. */
type Proofs = Record<Claim, { readonly leaves: number; readonly first?: number }>;

/** The same tree, with its children in an order in which alpha-beta looks at the fewest leaves. */
export function bestOrder(tree: Tree, setup: Omit<TreeSetup, "algorithm">): Tree {
  const { nodes, value: target } = runTree(tree, { ...setup, algorithm: "alphabeta" }, 0);
  const isStrict = setup.prune === "strict";
  const proofs: Proofs[] = new Array(nodes.length);
  const sides = (node: number): [Claim, Claim] =>
    nodes[node].player === "max" ? ["atMost", "atLeast"] : ["atLeast", "atMost"];
  // Under the strict rule a tie cuts nothing, so a child that ties must be proven exactly.
  const noBetter = (child: number, side: Claim): Claim => (proofs[child][side].leaves < Infinity ? side : "exactly");

  for (let node = nodes.length - 1; node >= 0; node--) {
    const { value, children } = nodes[node];
    if (value !== undefined) {
      const proof = (holds: boolean): Proofs[Claim] => ({ leaves: holds ? 1 : Infinity });
      const ties = value === target && !isStrict;
      proofs[node] = {
        atMost: proof(value < target || ties),
        atLeast: proof(value > target || ties),
        exactly: proof(value === target),
      };
      continue;
    }
    const [byAll, byOne] = sides(node);
    const cheapest = (cost: (child: number) => number): Proofs[Claim] => {
      const first = children.reduce((best, child) => (cost(child) < cost(best) ? child : best));
      return { leaves: cost(first), first };
    };
    const settling = (child: number): number => proofs[child][noBetter(child, byAll)].leaves;
    const all = children.reduce((sum, child) => sum + settling(child), 0);
    proofs[node] = {
      [byAll]: { leaves: children.reduce((sum, child) => sum + proofs[child][byAll].leaves, 0) },
      [byOne]: cheapest((child) => proofs[child][byOne].leaves),
      exactly: cheapest((child) => (all < Infinity ? all - settling(child) + proofs[child].exactly.leaves : Infinity)),
    } as Proofs;
  }

  /** Without a claim the subtree is cut off, and keeps its order. */
  function arranged(node: number, claim?: Claim): Tree {
    const { value, children } = nodes[node];
    if (value !== undefined) return value;
    const first = claim && proofs[node][claim].first;
    if (first === undefined) return children.map((child) => arranged(child, claim));
    const later = (child: number): Tree =>
      arranged(child, claim === "exactly" ? noBetter(child, sides(node)[0]) : undefined);
    return [arranged(first, claim), ...children.filter((child) => child !== first).map(later)];
  }
  return arranged(0, "exactly");
}
