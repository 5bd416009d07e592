import * as v from "valibot";
import { MAX_SEED } from "../../../common/random";
import { fail, ok, type Result } from "../../../common/result";
import type { Format } from "../../../common/stored/document";
import { listOf } from "../../../common/stored/lists";
import type { Notes } from "../../bot";
import { NotesSchema } from "../../botFormat";
import { choiceField } from "../../choice";
import type { SnakeChoice } from "../cast";
import { MAX_TICKS, Recording } from "../recording";
import { SNAKE_BOTS } from "../roster";
import { EventsSchema, faultInEvents, faultInWorld, IdSchema, WorldSchema } from "../schema";
import type { TickEvents } from "../tick";
import { MAX_SNAKES, type World } from "../world";

/** Who steers the snake of each id if the game goes on. `none` is a player of an online game. */
export type Controller = SnakeChoice | "you" | "none";

export const ControllerSchema: v.GenericSchema<string, Controller> = choiceField([...SNAKE_BOTS, "you", "none"]);

/** A game that can be shown without any bot or any randomness. */
export interface History {
  readonly start: World;
  readonly ticks: readonly TickEvents[];
  readonly notes: Notes;
}

export interface Replay extends History {
  readonly seed: number;
  readonly seats: readonly Controller[];
  /** The id of the snake that the user was steering. */
  readonly driver?: number;
}

export const HistorySchema = v.object({
  start: WorldSchema,
  ticks: listOf(EventsSchema, MAX_TICKS),
  notes: NotesSchema,
});

export const REPLAY_FORMAT: Format<Replay> = {
  name: "replay",
  version: 1,
  schema: v.object({
    ...HistorySchema.entries,
    seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)),
    seats: listOf(ControllerSchema, MAX_SNAKES),
    driver: v.optional(IdSchema),
  }),
};

/** Plays a history through, and refuses one that the rules do not allow. */
export function recordingOf({ start, ticks }: History): Result<Recording> {
  const startFault = faultInWorld(start);
  if (startFault) return fail(`it is damaged at its start: ${startFault}.`);
  const recording = new Recording(start);
  for (const events of ticks) {
    const fault = faultInEvents(recording.latest, events);
    if (fault) return fail(`it is damaged at tick ${recording.latest.tick + 1}: ${fault}.`);
    recording.append(events);
  }
  return ok(recording);
}
