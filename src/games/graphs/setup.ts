import { type AnyAlgorithm, isBounded, type Strategy } from "../../search/strategy";

export const CHILD_ORDERS = ["listed", "reversed", "alphabetical"] as const;

/** An algorithm and a course's conventions. */
export interface Setup extends Omit<Strategy, "weight"> {
  readonly children?: (typeof CHILD_ORDERS)[number];
}

/** The switches that only one or two algorithms have. */
type Extra = "limit" | "width" | "backtrack";

export type FullSetup = Required<Omit<Setup, Extra>> & Pick<Setup, Extra>;

export const ALGORITHM_NAMES: Readonly<Record<AnyAlgorithm, string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ucs: "Uniform cost",
  dls: "Depth-limited",
  ids: "Iterative deepening",
  greedy: "Greedy best-first",
  astar: "A*",
  idastar: "IDA*",
  bidirectional: "Bidirectional",
  beam: "Beam",
  hill: "Hill climbing",
};

export function withDefaults(setup: Setup): FullSetup {
  const { algorithm, limit, width, backtrack, duplicates, children, ties, goalTest } = setup;
  if (algorithm === "bidirectional") {
    const order = ties === "alphabetical" ? ties : "oldest";
    return { algorithm, duplicates: "seen", children: children ?? "listed", ties: order, goalTest: "expand" };
  }
  return {
    algorithm,
    limit: algorithm === "dls" || algorithm === "ids" ? limit : undefined,
    width: algorithm === "beam" ? width : undefined,
    backtrack: algorithm === "hill" ? backtrack : undefined,
    duplicates: duplicates ?? (isBounded(algorithm) ? "path" : "expanded"),
    children: children ?? "listed",
    ties: ties ?? "oldest",
    goalTest: goalTest ?? "expand",
  };
}
