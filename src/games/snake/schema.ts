// The shapes of worlds and events where they come from outside: replays, links and the arena's messages.

import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { listOf } from "../../common/stored/lists";
import { playTurns, type TickEvents } from "./tick";
import { DIRECTIONS, MAX_FOOD, MAX_SNAKES, RULEBOOK, SNAKE_RULES, snakeOf, type World } from "./world";

const MIN_SIDE = 4;
const MAX_SIDE = 100;
/** Of all snakes together. It is more than the field holds, as in a battle a snake may cross itself. */
const MAX_CELLS = 2 * MAX_SIDE * MAX_SIDE;

const NOT_ALONE = "the solo rules allow only one snake";

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const IdSchema = whole(0, MAX_SNAKES - 1);
const CellSchema = whole(0, MAX_SIDE * MAX_SIDE - 1);
const NameSchema = v.pipe(v.string(), v.maxLength(100));

export const WorldSchema: v.GenericSchema<World> = v.object({
  rules: v.picklist(SNAKE_RULES),
  width: whole(MIN_SIDE, MAX_SIDE),
  height: whole(MIN_SIDE, MAX_SIDE),
  tick: whole(0, Number.MAX_SAFE_INTEGER),
  snakes: listOf(
    v.object({
      id: IdSchema,
      name: NameSchema,
      body: v.pipe(listOf(CellSchema, MAX_SIDE * MAX_SIDE), v.minLength(1)),
      heading: v.nullable(v.picklist(DIRECTIONS)),
    }),
    MAX_SNAKES,
  ),
  food: listOf(CellSchema, MAX_FOOD),
});

export const EventsSchema: v.GenericSchema<TickEvents> = v.strictObject({
  leaves: v.optional(listOf(IdSchema, MAX_SNAKES)),
  turns: v.optional(listOf(v.tuple([IdSchema, v.picklist(DIRECTIONS)]), MAX_SNAKES)),
  joins: v.optional(listOf(v.object({ id: IdSchema, name: NameSchema, cell: CellSchema }), MAX_SNAKES)),
  food: v.optional(listOf(CellSchema, 1)),
});

/** What makes a well-formed world impossible, if anything. */
export function faultInWorld({ rules, width, height, snakes, food }: World): string | undefined {
  if (RULEBOOK[rules].isAlone && snakes.length > 1) return NOT_ALONE;
  if (snakes.some(({ id }, at) => at > 0 && id <= snakes[at - 1].id)) return "its snakes are not in order of id";
  if (snakes.reduce((sum, { body }) => sum + body.length, 0) > MAX_CELLS)
    return `its snakes have more than ${MAX_CELLS.toLocaleString("en")} cells in all`;
  const outside = [food, ...snakes.map(({ body }) => body)].flat().find((cell) => cell >= width * height);
  return outside === undefined ? undefined : `cell ${outside} is outside the field`;
}

/** What makes well-formed events impossible in a world, if anything. */
export function faultInEvents(world: World, events: TickEvents): string | undefined {
  const { leaves = [], turns = [], joins = [], food = [] } = events;
  const absent = [...leaves, ...turns.map(([id]) => id)].find((id) => !snakeOf(world, id));
  if (absent !== undefined) return `snake ${absent} is not in the game`;
  if (joins.length === 0 && food.length === 0) return undefined;

  const after = playTurns(world, events).world;
  const twice = joins.find(({ id }, at) => snakeOf(after, id) || joins.findIndex((join) => join.id === id) < at);
  if (twice) return `snake ${twice.id} joins while it is in the game`;
  if (RULEBOOK[world.rules].isAlone && after.snakes.length + joins.length > 1) return NOT_ALONE;
  if (after.food.length + food.length > MAX_FOOD) return "there is too much food";
  const cells = [...joins.map(({ cell }) => cell), ...food];
  const isFree = (cell: number, at: number): boolean =>
    cell < world.width * world.height &&
    cells.indexOf(cell) === at &&
    !after.food.includes(cell) &&
    !after.snakes.some(({ body }) => body.includes(cell));
  const taken = cells.find((cell, at) => !isFree(cell, at));
  return taken === undefined ? undefined : `cell ${taken} is not free`;
}

export function parseSize(text: string): Result<{ width: number; height: number }> {
  const [width, height] = text.split(/[x×]/i).map(Number);
  const fits = [width, height].every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE);
  return fits
    ? ok({ width, height })
    : fail(`a size is written like 80x24, with sides each from ${MIN_SIDE} to ${MAX_SIDE}.`);
}
