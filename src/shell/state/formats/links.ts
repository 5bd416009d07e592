// The fields of each page's links. A default here is part of the format: a link that leaves a field out relies on it.
import * as v from "valibot";
import { BOT_KINDS } from "../../../bots/bot";
import { choiceField } from "../../../bots/choice";
import { BotSchema, NotesSchema } from "../../../bots/files/bot";
import { HistorySchema, SeatSchema } from "../../../bots/files/replay";
import { parseBoard as parseTiles } from "../../../games/puzzle/reader/boards";
import { RULES } from "../../../games/puzzle/rules";
import { HEURISTICS, MAX_STORED, MAX_WEIGHT } from "../../../games/puzzle/setup";
import { MAX_SEED } from "../../../games/random";
import { fail, ok, type Result } from "../../../games/result";
import { MAX_SIDE, MIN_SIDE } from "../../../games/snake/schema";
import { MAX_SNAKES, SNAKE_RULES } from "../../../games/snake/world";
import { EMPTY_BOARD, type Mark, outcomeOf, parseBoard, playAll } from "../../../games/tictactoe/board";
import { PLAYERS } from "../../../games/tictactoe/roster";
import { ALGORITHMS } from "../../../search/strategy";
import { CHALLENGES } from "../../../sessions/flags";
import type { Setup } from "../../../workers/jobs/puzzle";
import type { PlayedGame } from "../../../workers/jobs/tictactoe";
import { flagField, numberField, oneOf, parsedBy } from "./link";
import { unpack } from "./packed";

export const MAX_NODE_BUDGET = 1_000_000_000;
export const MAX_TIME_BUDGET = 600;

const seed = v.optional(numberField(0, MAX_SEED));
const step = v.optional(numberField(0, Number.MAX_SAFE_INTEGER));
const speed = v.optional(numberField(0.1, 100, false), "1");

function packedField<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<string, Value> {
  return parsedBy((text) => unpack(schema, text));
}

function listField<Item>(
  item: v.GenericSchema<string, Item>,
  least: number,
  most: number,
): v.GenericSchema<string, Item[]> {
  const message = `${least} to ${most} items are needed.`;
  const split = v.transform((text: string) => (text === "" ? [] : text.split(",")));
  return v.pipe(v.string(), split, v.array(item), v.minLength(least, message), v.maxLength(most, message));
}

function parseCells(text: string): Result<number[]> {
  return /^[0-8]*$/.test(text) ? ok([...text].map(Number)) : fail("moves are the digits 0 to 8.");
}

/** `X40812`, or `X78:XXOOX.O..` for a game that began from a set-up position. */
export function makePlayedGame({ you, start, moves }: PlayedGame): string {
  return you + moves.join("") + (start === EMPTY_BOARD ? "" : `:${start}`);
}

function parsePlayedGame(text: string): Result<PlayedGame> {
  const [, you, cells = "", position = EMPTY_BOARD] = /^([XO])([0-8]*)(?::(.*))?$/.exec(text) ?? [];
  const start = parseBoard(position);
  const moves = [...cells].map(Number);
  const boards = start.ok ? playAll(start.value, moves) : start;
  if (you && boards.ok && outcomeOf(boards.value[moves.length]))
    return ok({ you: you as Mark, start: boards.value[0], moves });
  return fail("an earlier game is cut off or impossible.");
}

export const TicTacToeLink = v.strictObject({
  view: v.optional(oneOf(["play", "search"]), "play"),
  you: v.optional(oneOf(["X", "O"]), "X"),
  opponent: v.optional(choiceField(PLAYERS), "house"),
  seed,
  board: v.optional(parsedBy(parseBoard), EMPTY_BOARD),
  moves: v.optional(parsedBy(parseCells), ""),
  past: v.optional(listField(parsedBy(parsePlayedGame), 0, 10_000), ""),
  verdicts: flagField,
  lesson: flagField,
  notes: v.optional(packedField(NotesSchema)),
  t: step,
  speed,
  algorithm: v.optional(oneOf(["minimax", "alphabeta"]), "alphabeta"),
  ordering: flagField,
  depth: v.optional(numberField(1, 9), "9"),
  step,
  flipped: v.optional(listField(numberField(0, 1_000_000), 0, 10_000), ""),
});

/** `astar/patterns`, or `astar/distance/1.5` with a weight. */
export function makeSetup({ algorithm, heuristic, weight }: Setup): string {
  return [algorithm, heuristic, ...(weight === 1 ? [] : [weight])].join("/");
}

const SetupField: v.GenericSchema<string, Setup> = v.pipe(
  v.string(),
  v.transform((text): unknown[] => text.split("/")),
  v.strictTuple(
    [oneOf(ALGORITHMS), choiceField(HEURISTICS), v.optional(numberField(0, MAX_WEIGHT, false), "1")],
    "a set-up is written like astar/patterns.",
  ),
  v.transform(([algorithm, heuristic, weight]) => ({ algorithm, heuristic, weight })),
);

const goalField = parsedBy(
  (text): Result<"blank-first" | "blank-last" | readonly number[]> =>
    text === "blank-first" || text === "blank-last" ? ok(text) : parseTiles(text),
);

export const PuzzleLink = v.strictObject({
  view: v.optional(oneOf(["play", "search", "race"]), "play"),
  board: v.optional(parsedBy(parseTiles)),
  rule: v.optional(oneOf(RULES), "knight"),
  goal: v.optional(goalField),
  moves: v.optional(v.string(), ""),
  from: step,
  t: step,
  speed,
  setup: v.optional(SetupField, "astar/distance"),
  race: v.optional(listField(SetupField, 2, 4), "astar/patterns,idastar/patterns,greedy/misplaced"),
  nodes: v.optional(numberField(1, MAX_NODE_BUDGET), "20000000"),
  stored: v.optional(numberField(1, MAX_STORED), "2000000"),
  seconds: v.optional(numberField(0.1, MAX_TIME_BUDGET, false), "10"),
  run: flagField,
  step,
  lesson: v.optional(v.string()),
});

function parseSize(text: string): Result<{ width: number; height: number }> {
  const [width, height] = text.split("x").map(Number);
  const fits = [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);
  return fits
    ? ok({ width, height })
    : fail(`a size is written like 80x24, with sides from ${MIN_SIDE} to ${MAX_SIDE}.`);
}

export const SnakeLink = v.strictObject({
  mode: v.optional(oneOf(["local", "online"]), "local"),
  rules: v.optional(oneOf(SNAKE_RULES), "battle"),
  size: v.optional(parsedBy(parseSize)),
  seed,
  players: v.optional(listField(SeatSchema, 1, MAX_SNAKES)),
  driver: v.optional(numberField(0, MAX_SNAKES - 1)),
  focus: v.optional(numberField(0, MAX_SNAKES - 1)),
  plain: flagField,
  t: step,
  speed,
  run: flagField,
  game: v.optional(packedField(HistorySchema)),
});

export const ChallengesLink = v.strictObject({
  challenge: v.optional(oneOf(CHALLENGES), "match"),
  mode: v.optional(oneOf(["idle", "run", "type"]), "idle"),
  player: v.optional(choiceField(PLAYERS), "hunter"),
  opponent: v.optional(choiceField(PLAYERS), "house"),
  seed,
  t: step,
  speed,
  typed: v.optional(packedField(v.array(v.string()))),
});

export const BotsLink = v.strictObject({
  kind: v.optional(oneOf(BOT_KINDS), "tictactoe"),
  opponent: v.optional(oneOf(PLAYERS), "house"),
  algorithm: v.optional(oneOf(["astar", "idastar"]), "astar"),
  rule: v.optional(oneOf(RULES), "knight"),
  rules: v.optional(oneOf(SNAKE_RULES), "battle"),
  seed: v.optional(numberField(0, MAX_SEED), "1"),
  code: v.optional(packedField(BotSchema)),
});
