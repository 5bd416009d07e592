import type { Table } from "../../common/table";
import type { Counts } from "../../search/budget";
import type { Job } from "../../search/job";
import { ALL_ALGORITHMS } from "../../search/strategy";
import type { Graph } from "./graph";
import { type Run, runSearch } from "./run";
import { ALGORITHM_NAMES, type Setup } from "./setup";

export interface Compared extends Omit<Run, "trace" | "expanded"> {
  readonly isCheapest: boolean;
}

/** Every algorithm under the same switches. Depth-limited search takes part only with a limit, and beam search with a width. */
export function* compareAlgorithms(
  graph: Graph,
  switches: Omit<Setup, "algorithm">,
  maxNodes?: number,
): Job<Counts, Compared[]> {
  const { cost: least } = yield* runSearch(graph, { algorithm: "ucs" }, { steps: 0 });
  const rows: Compared[] = [];
  for (const algorithm of ALL_ALGORITHMS) {
    if (algorithm === "dls" && switches.limit === undefined) continue;
    if (algorithm === "beam" && switches.width === undefined) continue;
    const { setup, outcome, path, cost, counts } = yield* runSearch(
      graph,
      { ...switches, algorithm },
      { steps: 0, maxNodes },
    );
    rows.push({ setup, outcome, path, cost, counts, isCheapest: cost !== null && cost === least });
  }
  return rows;
}

const NO_PATH = {
  solved: "",
  unreachable: "none",
  visited: "no goal",
  "cut-off": "none within the limit",
  "gave-up": "gave up",
  "out-of-nodes": "stopped at the budget",
};

export function comparisonTable(rows: readonly Compared[]): Table {
  return {
    header: ["Algorithm", "Cost", "Cheapest", "Expanded", "Generated", "Stored", "Path"],
    rows: rows.map(({ setup, outcome, path, cost, counts, isCheapest }) => [
      ALGORITHM_NAMES[setup.algorithm],
      cost ?? "",
      path ? (isCheapest ? "yes" : "no") : "",
      counts.expanded,
      counts.nodes,
      counts.stored,
      path?.join(" → ") ?? NO_PATH[outcome],
    ]),
  };
}
