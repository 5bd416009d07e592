import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { choiceField } from "../../games/choice";
import type { Board } from "../../games/puzzle/board";
import { GOAL_NAMES, type GoalName } from "../../games/puzzle/goals";
import { LEVELS } from "../../games/puzzle/levels";
import { parseBoard } from "../../games/puzzle/reader/boards";
import { RULES } from "../../games/puzzle/rules";
import { HEURISTICS, MAX_STORED, MAX_WEIGHT } from "../../games/puzzle/setup";
import { ALGORITHMS } from "../../search/strategy";
import {
  flagField,
  listField,
  numberField,
  oneOf,
  paceField,
  parsedBy,
  stepField,
} from "../../shell/state/formats/fields";
import { ownSearchField } from "../../views/ownSearch/state";
import type { Setup } from "../../workers/jobs/puzzle";

export const MAX_NODE_BUDGET = 1_000_000_000;
export const MAX_TIME_BUDGET = 600;
const MAX_MOVES = 100_000;

export const DEFAULTS = {
  setup: "astar/distance",
  race: "astar/patterns,idastar/patterns,greedy/misplaced",
  nodes: "20000000",
  stored: "2000000",
  seconds: "10",
};

/** `astar/patterns`, or `astar/distance/1.5` with a weight. */
export function makeSetup({ algorithm, heuristic, weight }: Setup): string {
  return [algorithm, heuristic, ...(weight === 1 ? [] : [weight])].join("/");
}

const SETUP_HINT = "a set-up is written like astar/patterns.";

const SetupField: v.GenericSchema<string, Setup> = v.pipe(
  v.string(),
  v.includes("/", SETUP_HINT),
  v.transform((text): unknown[] => text.split("/", 4)),
  v.strictTuple(
    [oneOf(ALGORITHMS), choiceField(HEURISTICS), v.optional(numberField(0, MAX_WEIGHT, false), "1")],
    SETUP_HINT,
  ),
  v.transform(([algorithm, heuristic, weight]) => ({ algorithm, heuristic, weight })),
);

/** In a list, numbers beside a board are its label or its length. In a link they mean that a larger board was cut off. */
function parseWholeBoard(text: string): Result<Board> {
  const board = parseBoard(text);
  const numbers = text.match(/\d+/g)?.length ?? 0;
  return board.ok && /^[\d,]+$/.test(text) && numbers > board.value.length
    ? fail(`${numbers} tiles are no board. Was it cut off?`)
    : board;
}

const GoalField = parsedBy(
  (text): Result<GoalName | Board> =>
    GOAL_NAMES.includes(text as GoalName) ? ok(text as GoalName) : parseWholeBoard(text),
);

export const PuzzleLink = v.strictObject({
  view: v.optional(oneOf(["play", "search", "race"]), "play"),
  board: v.optional(parsedBy(parseWholeBoard)),
  level: v.optional(numberField(1, LEVELS.length)),
  daily: v.optional(v.pipe(v.string(), v.regex(/^(today|\d{4}-\d\d-\d\d)$/, "a date is written like 2026-12-31."))),
  rule: v.optional(oneOf(RULES), "knight"),
  goal: v.optional(GoalField),
  moves: v.optional(v.pipe(v.string(), v.maxLength(MAX_MOVES, `at most ${MAX_MOVES} moves are read.`)), ""),
  from: stepField,
  hints: stepField,
  shown: flagField,
  practice: flagField,
  t: stepField,
  speed: paceField,
  setup: v.optional(SetupField, DEFAULTS.setup),
  race: v.optional(listField(SetupField, 2, 4), DEFAULTS.race),
  nodes: v.optional(numberField(1, MAX_NODE_BUDGET), DEFAULTS.nodes),
  stored: v.optional(numberField(1, MAX_STORED), DEFAULTS.stored),
  seconds: v.optional(numberField(0.1, MAX_TIME_BUDGET, false), DEFAULTS.seconds),
  own: ownSearchField,
  run: flagField,
  step: stepField,
  lesson: v.optional(v.string()),
});
