import * as v from "valibot";
import { listOf } from "../../common/stored/lists";
import { DIFFICULTIES } from "../../games/graphs/practice/random";
import { CHILD_ORDERS } from "../../games/graphs/setup";
import { TREE_ALGORITHMS } from "../../games/graphs/trees/run";
import { PLAYERS } from "../../games/graphs/trees/tree";
import { PRUNE_RULES } from "../../search/minimax";
import { ALL_ALGORITHMS, DUPLICATES, GOAL_TESTS, TIES } from "../../search/strategy";
import {
  flagField,
  listField,
  numberField,
  oneOf,
  paceField,
  packedField,
  seedField,
  stepField,
} from "../../shell/state/formats/fields";
import { ownSearchField } from "../../views/ownSearch/state";

/** What the page draws. The command takes far more. */
export const PAGE_LIMITS = { characters: 200_000, nodes: 1000, edges: 3000, leaves: 3000 };
export const MAX_DEPTH_LIMIT = 1000;

const text = v.optional(packedField(v.pipe(v.string(), v.maxLength(PAGE_LIMITS.characters))));
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

export const GraphsLink = v.strictObject({
  kind: v.optional(oneOf(["graph", "tree"]), "graph"),
  mode: v.optional(oneOf(["watch", "edit", "practice"]), "watch"),
  // The graph or tree is its `text`, or an `example`, or `random` from a `seed`.
  text,
  /** The last text that could be read, while `text` cannot. */
  drawn: text,
  example: v.optional(v.string()),
  random: v.optional(oneOf(DIFFICULTIES)),
  seed: seedField,
  at: v.optional(packedField(listOf(v.tuple([v.string(), coordinate, coordinate]), PAGE_LIMITS.nodes))),
  algorithm: v.optional(oneOf([...ALL_ALGORITHMS, ...TREE_ALGORITHMS])),
  limit: v.optional(numberField(0, MAX_DEPTH_LIMIT)),
  width: v.optional(numberField(1, PAGE_LIMITS.nodes)),
  backtrack: flagField,
  duplicates: v.optional(oneOf(DUPLICATES)),
  children: v.optional(oneOf(CHILD_ORDERS)),
  ties: v.optional(oneOf(TIES)),
  test: v.optional(oneOf(GOAL_TESTS)),
  root: v.optional(oneOf(PLAYERS)),
  prune: v.optional(oneOf(PRUNE_RULES)),
  own: ownSearchField,
  /** Questions answered, and those right at the first try. */
  score: v.optional(listField(numberField(0, 100_000), 2, 2)),
  missed: flagField,
  t: stepField,
  speed: paceField,
});

export type GraphsLinkFields = v.InferOutput<typeof GraphsLink>;
