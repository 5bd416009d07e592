// Puts a game into a link's fields. What is too long for an address goes into the browser's storage.
import { pack } from "../../common/stored/packed";
import type { Recording } from "../../games/snake/recording";
import { makePart, PACKED_GAME_FORMAT, PART_TICKS, type PackedGame } from "../../games/snake/stored/parts";
import type { Fields } from "../../shell/state/formats/link";
import type { Shell } from "../../shell/state/shell";
import { unlessBlocked } from "../../shell/state/storage";
import type { LocalGame } from "./game";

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

export interface SavedGames {
  /** Stores a game that is too long for an address, so that `fields` can point to it. */
  save(game: LocalGame): void;
  /** The same for a game that is still packed. Gives its id, if it was stored. */
  savePacked(packed: PackedGame, length: number): string | undefined;
  fields(game: LocalGame): Fields;
  find(id: string): PackedGame | undefined;
  /** Called as a game grows, so that a long one is never packed all at once. */
  packAhead(game: Pick<LocalGame, "recording" | "notes">): void;
  /** The recording is being played from a packed game. Another tab may have that open too, so it is never written to. */
  adopt(recording: Recording, packed: PackedGame, length: number, id?: string): void;
  /** The recording has been cut. What is stored of it stays, for Back. */
  cut(recording: Recording): void;
}

function packWhole({ recording, notes }: LocalGame): string {
  return pack({ start: recording.start, ticks: recording.events, notes });
}

function packIfShort(game: LocalGame): string | undefined {
  if (game.recording.length > MAX_LINKED_TICKS) return undefined;
  const packed = packWhole(game);
  return packed.length <= MAX_LINKED_CHARACTERS ? packed : undefined;
}

export function createSavedGames({ storage, local, freshId }: Shell): SavedGames {
  const packings = new WeakMap<Recording, Packing>();

  function packAhead({ recording, notes }: Pick<LocalGame, "recording" | "notes">): Packing {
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

  /** Gives the id back, unless storage would not take the game. */
  function store(id: string, packed: PackedGame): string | undefined {
    const size = packed.parts.reduce((sum, part) => sum + part.length, 0);
    if (size > MAX_KEPT_CHARACTERS) return undefined;
    makeRoom(PREFIX + id, size);
    return storage.save(PREFIX + id, PACKED_GAME_FORMAT, packed).ok ? id : undefined;
  }

  function save(game: LocalGame): void {
    const { start, events, length } = game.recording;
    const packing = packAhead(game);
    const { stored, parts: whole } = packing;
    if (length === 0 || game.isScripted || stored?.length === length || packIfShort(game)) return;
    const parts = length % PART_TICKS ? [...whole, makePart(events, game.notes, whole.length)] : whole;
    const id = store(stored?.isOwn ? stored.id : freshId(), { start, parts });
    if (id) packing.stored = { id, length, isOwn: true };
  }

  function playedFields(game: LocalGame): Fields {
    const { length } = game.recording;
    if (length === 0) return {};
    if (game.isScripted) return { ticks: length };
    const short = packIfShort(game);
    const stored = packings.get(game.recording)?.stored;
    return !short && stored?.length === length
      ? { kept: stored.id, ticks: length }
      : { game: short ?? packWhole(game) };
  }

  return {
    packAhead,
    save,
    savePacked: (packed, length) => (length > MAX_LINKED_TICKS ? store(freshId(), packed) : undefined),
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

export function settingsOf({ seed, seats, driver, isPractice, recording: { start } }: LocalGame): Fields {
  return {
    rules: start.rules,
    size: `${start.width}x${start.height}`,
    seed,
    players: seats.join(),
    driver: !seats.includes("you") && driver,
    practice: isPractice,
  };
}
