import { counted, figure } from "../../common/words";
import type { MazeRun } from "./run";

/** How a search ended, in a sentence. */
export function explainMazeRun({ outcome, path, cost, expanded }: MazeRun): string {
  const work = `${counted(expanded, "cell")} expanded`;
  switch (outcome) {
    case "solved":
      return `The path takes ${counted((path?.().length ?? 1) - 1, "step")} and costs ${figure(cost ?? 0, 2)}, with ${work}.`;
    case "unreachable":
      return `No goal can be reached, with ${work}.`;
    case "gave-up":
      return `The search gave up, with ${work}. There may still be a path.`;
    case "cut-off":
      return `There is no path within the depth limit, with ${work}.`;
    case "out-of-nodes":
      return `The search ran out of nodes, with ${work}.`;
  }
}
