import { isBotChoice } from "../../games/bot";
import type { Rule } from "../../games/puzzle/rules";
import { type HeuristicName, isAdmissible } from "../../games/puzzle/setup";
import type { SearchResult } from "../../search/budget";
import { type Algorithm, findsShortest, isInformed } from "../../search/strategy";
import type { Runner, Setup } from "../../workers/jobs/puzzle";

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  greedy: "Greedy",
  astar: "A*",
  idastar: "IDA*",
};

export const OUTCOME_WORDS: Record<SearchResult["outcome"], string> = {
  solved: "solved",
  exhausted: "no solution",
  "out-of-nodes": "out of nodes",
  "out-of-memory": "out of memory",
  "out-of-time": "out of time",
};

export function heuristicName(name: HeuristicName, rule: Rule): string {
  if (name === "misplaced") return "Misplaced tiles";
  if (name === "patterns") return "Pattern databases";
  if (rule === "classic") return "Manhattan";
  return name === "distance" ? "Knight's distance" : "Manhattan (overestimates)";
}

export function setupName(
  { algorithm, heuristic, weight }: Setup,
  rule: Rule,
  nameOf: (bot: string) => string,
): string {
  const name = ALGORITHM_NAMES[algorithm] + (algorithm === "astar" && weight !== 1 ? ` ×${weight}` : "");
  return isInformed(algorithm)
    ? `${name}, ${isBotChoice(heuristic) ? nameOf(heuristic) : heuristicName(heuristic, rule)}`
    : name;
}

/** Known from the method, or from a rival's length. */
export function shortness(runner: Runner, all: readonly Runner[], rule: Rule): string {
  const isProof = ({ setup }: Runner): boolean =>
    findsShortest(setup, !isBotChoice(setup.heuristic) && isAdmissible(setup.heuristic, rule));
  const length = runner.result?.moves?.length;
  if (length === undefined) return "";
  if (all.some(({ result }) => (result?.moves?.length ?? Infinity) < length)) return "no";
  return all.some((other) => isProof(other) && other.result?.moves?.length === length) ? "yes" : "not proven";
}
