// A long snake game in packed parts, so that it can be written as it grows and read without a stall.
import * as v from "valibot";
import { fail, ok, type Result } from "../../../common/result";
import type { Format } from "../../../common/stored/document";
import { listOf } from "../../../common/stored/lists";
import { pack, unpack } from "../../../common/stored/packed";
import type { Notes } from "../../bot";
import { NotesSchema } from "../../botFormat";
import { MAX_TICKS, type Recording } from "../recording";
import { EventsSchema, faultInEvents, WorldSchema } from "../schema";
import type { TickEvents } from "../tick";
import type { World } from "../world";

export const PART_TICKS = 500;

export interface PackedGame {
  readonly start: World;
  readonly parts: readonly string[];
}

export const PACKED_GAME_FORMAT: Format<PackedGame> = {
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

/** Plays a packed game's next part onto the end of a recording, up to a length, and gives its notes. */
export function playPart(recording: Recording, { parts }: PackedGame, length: number): Result<Notes> {
  const part = unpack(PartSchema, parts[recording.length / PART_TICKS] ?? "");
  if (!part.ok) return part;
  for (const events of part.value.ticks.slice(0, length - recording.length)) {
    const fault = faultInEvents(recording.latest, events);
    if (fault) return fail(`it is damaged at tick ${recording.latest.tick + 1}: ${fault}.`);
    recording.append(events);
  }
  return ok(part.value.notes);
}
