// Puts a game into a link's fields. What is too long for an address goes into the browser's storage.
import { pack } from "../../common/stored/packed";
import type { Recording } from "../../games/snake/recording";
import { makePart, PACKED_GAME_FORMAT, PART_TICKS, type PackedGame } from "../../games/snake/stored/parts";
import type { Fields } from "../../shell/state/formats/link";
import type { Shell } from "../../shell/state/shell";
import { unlessBlocked } from "../../shell/state/storage";
import type { Game } from "./game";

const PREFIX = "plyground.reel:";
const MAX_LINKED_TICKS = 4000;
const MAX_LINKED_CHARACTERS = 16_000;
/** Half of what browsers allow, so that bots and records always have room. The oldest games go first. */
const MAX_KEPT_CHARACTERS = 2_500_000;

/** The whole parts that are packed so far, and where the first `length` ticks are stored. */
interface Packing {
  readonly parts: string[];
  stored?: { readonly id: string; readonly length: number; readonly isOwn: boolean };
}

export interface Keeper {
  fields(game: Game): Fields;
  find(id: string): PackedGame | undefined;
  /** Called as a game grows, so that a long one is never packed all at once. */
  packAhead(game: Pick<Game, "recording" | "notes">): void;
  /** The recording is being played from a packed game. Another tab may have that open too, so it is never written to. */
  adopt(recording: Recording, packed: PackedGame, length: number, id?: string): void;
  /** The recording has been cut. What is stored of it stays, for Back. */
  cut(recording: Recording): void;
}

export function createKeeper({ storage, local, freshId }: Shell): Keeper {
  const packings = new WeakMap<Recording, Packing>();

  function packAhead({ recording, notes }: Pick<Game, "recording" | "notes">): Packing {
    const packing = packings.get(recording) ?? { parts: [] };
    packings.set(recording, packing);
    while ((packing.parts.length + 1) * PART_TICKS <= recording.length)
      packing.parts.push(makePart(recording.events, notes, packing.parts.length));
    return packing;
  }

  function makeRoom(key: string, needed: number): void {
    let total = needed;
    for (const other of storage.keys(PREFIX).sort().reverse()) {
      if (other === key) continue;
      total += unlessBlocked(() => local.get(other))?.length ?? 0;
      if (total > MAX_KEPT_CHARACTERS) storage.remove(other);
    }
  }

  /** Gives the game's id, unless storage would not take it. */
  function keep(game: Game): string | undefined {
    const { recording, notes } = game;
    const packing = packAhead(game);
    const { stored, parts: whole } = packing;
    if (stored?.length === recording.length) return stored.id;
    const id = stored?.isOwn ? stored.id : freshId();
    const parts = recording.length % PART_TICKS ? [...whole, makePart(recording.events, notes, whole.length)] : whole;
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    if (size > MAX_KEPT_CHARACTERS) return undefined;
    makeRoom(PREFIX + id, size);
    if (!storage.save(PREFIX + id, PACKED_GAME_FORMAT, { start: recording.start, parts }).ok) return undefined;
    packing.stored = { id, length: recording.length, isOwn: true };
    return id;
  }

  function playedFields(game: Game): Fields {
    const { start, events: ticks } = game.recording;
    if (ticks.length === 0) return {};
    if (game.isScripted) return { ticks: ticks.length };
    const packed = (): string => pack({ start, ticks, notes: game.notes });
    const short = ticks.length <= MAX_LINKED_TICKS && packed();
    if (short && short.length <= MAX_LINKED_CHARACTERS) return { game: short };
    const kept = keep(game);
    return kept ? { kept, ticks: ticks.length } : { game: short || packed() };
  }

  return {
    packAhead,
    fields: (game) => ({ ...settingsOf(game), ...playedFields(game) }),
    find: (id) => storage.load(PREFIX + id, PACKED_GAME_FORMAT),
    adopt(recording, { parts }, length, id) {
      const stored = id === undefined ? undefined : { id, length, isOwn: false };
      packings.set(recording, { parts: parts.slice(0, Math.floor(length / PART_TICKS)), stored });
    },
    cut(recording) {
      const parts = packings.get(recording)?.parts ?? [];
      packings.set(recording, { parts: parts.slice(0, Math.floor(recording.length / PART_TICKS)) });
    },
  };
}

export function settingsOf({ seed, seats, driver, isPractice, recording: { start } }: Game): Fields {
  return {
    rules: start.rules,
    size: `${start.width}x${start.height}`,
    seed,
    players: seats.join(),
    driver: !seats.includes("you") && driver,
    practice: isPractice,
  };
}
