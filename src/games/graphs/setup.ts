import { type AnyAlgorithm, isBounded, type Strategy } from "../../search/strategy";

export const CHILD_ORDERS = ["listed", "reversed", "alphabetical"] as const;

/** An algorithm and a course's conventions. */
export interface Setup extends Omit<Strategy, "weight"> {
  readonly children?: (typeof CHILD_ORDERS)[number];
}

export type FullSetup = Required<Omit<Setup, "limit">> & Pick<Setup, "limit">;

export const ALGORITHM_NAMES: Readonly<Record<AnyAlgorithm, string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ucs: "Uniform cost",
  dls: "Depth-limited",
  ids: "Iterative deepening",
  greedy: "Greedy best-first",
  astar: "A*",
  idastar: "IDA*",
};

export function withDefaults({ algorithm, limit, duplicates, children, ties, goalTest }: Setup): FullSetup {
  return {
    algorithm,
    limit: algorithm === "dls" || algorithm === "ids" ? limit : undefined,
    duplicates: duplicates ?? (isBounded(algorithm) ? "path" : "expanded"),
    children: children ?? "listed",
    ties: ties ?? "oldest",
    goalTest: goalTest ?? "expand",
  };
}
