import * as v from "valibot";
import { fail, ok } from "../../common/result";
import { HEURISTICS } from "../../games/mazes/distances";
import { KINDS } from "../../games/mazes/generate";
import { LESSON_NAMES } from "../../games/mazes/lessons";
import { MAX_GOALS } from "../../games/mazes/maze";
import { MAX_WEIGHT, MAZE_ALGORITHMS, MAZE_TIES, type MazeSearch } from "../../games/mazes/setup";
import {
  listField,
  numberField,
  oneOf,
  paceField,
  packedField,
  parsedBy,
  seedField,
  stepField,
} from "../../shell/state/formats/fields";
import { ownSearchField } from "../../views/ownSearch/state";

/** What the page draws. The command takes far more. */
export const [MIN_SIDE, MAX_PAGE_SIDE] = [2, 1024];
export const MAX_SEARCHES = 4;
export const MAX_SETTING = 10_000;

const Search = v.strictObject({
  algorithm: oneOf(MAZE_ALGORITHMS),
  heuristic: v.optional(oneOf(HEURISTICS)),
  weight: v.optional(numberField(0, MAX_WEIGHT, false)),
  ties: v.optional(oneOf(MAZE_TIES)),
  limit: v.optional(numberField(0, MAX_SETTING)),
  width: v.optional(numberField(1, MAX_SETTING)),
  backtrack: v.optional(
    v.pipe(
      oneOf(["true"]),
      v.transform(() => true),
    ),
  ),
});

/** An algorithm, and then its settings: `astar/heuristic:octile/weight:1.5`. */
const searchField = parsedBy((text) => {
  const [algorithm, ...settings] = text.split("/");
  const read = v.safeParse(Search, { ...Object.fromEntries(settings.map((each) => each.split(":"))), algorithm });
  if (read.success) return ok(read.output);
  return fail(
    read.issues[0].type === "strict_object" ? "a search has a setting that is not known." : read.issues[0].message,
  );
});

export function makeSearch({ algorithm, ...settings }: MazeSearch): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== false);
  return [algorithm, ...given.map((setting) => setting.join(":")).sort()].join("/");
}

const size = parsedBy((text) => {
  const [width, height] = /^\d+x\d+$/.test(text) ? text.split("x").map(Number) : [0, 0];
  return Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_PAGE_SIDE
    ? ok({ width, height })
    : fail(`a size such as 40x25 is needed, with sides from ${MIN_SIDE} to ${MAX_PAGE_SIDE}.`);
});

const Digits = v.pipe(
  v.strictTuple([
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_PAGE_SIDE)),
    v.pipe(v.string(), v.digits()),
  ]),
  v.check(
    ([width, { length }]) => length % width === 0 && length / width <= MAX_PAGE_SIDE,
    `the cells do not make up to ${MAX_PAGE_SIDE} whole rows.`,
  ),
);

const coordinate = numberField(0, MAX_PAGE_SIDE - 1);

export const MazeLink = v.strictObject({
  // The maze is its `cells`, or `random` from a `size` and a `seed`, or a `lesson`.
  cells: v.optional(packedField(Digits)),
  random: v.optional(oneOf(KINDS)),
  size: v.optional(size, "41x25"),
  seed: seedField,
  lesson: v.optional(oneOf(LESSON_NAMES)),
  from: v.optional(listField(coordinate, 2, 2)),
  /** The x and the y of each goal. */
  to: v.optional(listField(coordinate, 2, 2 * MAX_GOALS)),
  moves: v.optional(oneOf(["4", "8"])),
  searches: v.optional(listField(searchField, 1, MAX_SEARCHES)),
  own: ownSearchField,
  /** The end, if it is left out. */
  t: stepField,
  speed: paceField,
});

export type MazeLinkFields = v.InferOutput<typeof MazeLink>;
