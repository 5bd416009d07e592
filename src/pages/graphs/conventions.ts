// The switches in words, for the lists that set them and for an embed, which has no lists.
import { type Setup, withDefaults } from "../../games/graphs/setup";
import type { TreeSetup } from "../../games/graphs/trees/run";
import { ranksByCost } from "../../search/strategy";

export const DUPLICATE_WORDS = {
  expanded: "has been expanded",
  seen: "has been seen",
  path: "is on its own path",
  parent: "is its parent's parent",
  none: "(drop none: tree search)",
};
export const TIE_WORDS = { oldest: "the oldest", alphabetical: "the alphabet", "low-h": "the lower h" };
export const GOAL_TEST_WORDS = { expand: "when a node is taken", generate: "when a node is made" };
export const PRUNE_WORDS = { equal: "at α ≥ β", strict: "only at α > β (strict)" };

export function optionsOf<Value extends string>(words: Readonly<Record<Value, string>>): [Value, string][] {
  return Object.entries(words) as [Value, string][];
}

export function describeConventions(setup: Setup): string {
  const { algorithm, limit, width, backtrack, duplicates, children, ties, goalTest } = withDefaults(setup);
  return [
    width !== undefined && `The beam is ${width} wide.`,
    backtrack && "The climber backtracks.",
    limit !== undefined && `The depth limit is ${limit}.`,
    duplicates === "none" ? "No child is dropped." : `A child is dropped if it ${DUPLICATE_WORDS[duplicates]}.`,
    `Children come in ${children} order.`,
    ranksByCost(algorithm) && `Ties go to ${TIE_WORDS[ties]}.`,
    algorithm !== "bidirectional" && `The goal is tested ${GOAL_TEST_WORDS[goalTest]}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeTreeConventions({ algorithm, root = "max", levels, prune = "equal" }: TreeSetup): string {
  if (algorithm === "expectimax") return `The levels go ${levels?.join(", ")}, and then again.`;
  const first = `${root.toUpperCase()} moves first.`;
  return algorithm === "alphabeta" ? `${first} Alpha-beta is fail-soft, and prunes ${PRUNE_WORDS[prune]}.` : first;
}
