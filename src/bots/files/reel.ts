// A long snake game in packed parts, so that it can be written as it grows and read without a stall.
import * as v from "valibot";
import { listOf } from "../../games/lists";
import { fail, ok, type Result } from "../../games/result";
import { MAX_TICKS, type Recording } from "../../games/snake/recording";
import { EventsSchema, faultInEvents, WorldSchema } from "../../games/snake/schema";
import type { TickEvents } from "../../games/snake/tick";
import type { World } from "../../games/snake/world";
import type { Notes } from "../bot";
import { NotesSchema } from "./bot";
import type { Format } from "./document";
import { pack, unpack } from "./packed";

export const PART_TICKS = 500;

export interface Reel {
  readonly start: World;
  readonly parts: readonly string[];
}

export const REEL_FORMAT: Format<Reel> = {
  name: "reel",
  version: 1,
  schema: v.object({ start: WorldSchema, parts: listOf(v.string(), MAX_TICKS / PART_TICKS) }),
};

const PartSchema = v.object({ ticks: listOf(EventsSchema, PART_TICKS), notes: NotesSchema });

export function makePart(events: readonly TickEvents[], notes: Notes, part: number): string {
  const first = part * PART_TICKS;
  const ticks = events.slice(first, first + PART_TICKS);
  const noted = ticks.flatMap((_, at) => (notes[first + at + 1] ? [[first + at + 1, notes[first + at + 1]]] : []));
  return pack({ ticks, notes: Object.fromEntries(noted) });
}

/** Plays a reel's next part onto the end of a recording, up to a length, and gives its notes. */
export function playPart(recording: Recording, { parts }: Reel, length: number): Result<Notes> {
  const part = unpack(PartSchema, parts[recording.length / PART_TICKS] ?? "");
  if (!part.ok) return part;
  for (const events of part.value.ticks.slice(0, length - recording.length)) {
    const fault = faultInEvents(recording.latest, events);
    if (fault) return fail(`it is damaged at tick ${recording.latest.tick + 1}: ${fault}.`);
    recording.append(events);
  }
  return ok(part.value.notes);
}
