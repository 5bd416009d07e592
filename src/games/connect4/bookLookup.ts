// What the book knows: a winning move for `perfect`, and so who wins before and after that move.
import type { Job } from "../../search/job";
import type { Position } from "../twoPlayer/game";
import { BOOK } from "./book";
import { bookKeyOf, mirrored } from "./perfect";
import { FourSolver } from "./solver/solver";

interface Entry {
  /** For the player to move. */
  readonly outcome: number;
  /** As it is on the board that the key shows. None in a lost position. */
  readonly move?: number;
}

const WORDS = BOOK.split(/\s/);
const MOST_STONES = Math.max(...WORDS.map(({ length }) => length));

let entries: Map<string, Entry> | undefined;

function readBook(): Map<string, Entry> {
  const read = new Map<string, Entry>();
  for (const word of WORDS) {
    const { key, isMirrored } = bookKeyOf(word.slice(0, -1));
    const move = Number(word.at(-1));
    read.set(key, { outcome: 1, move: isMirrored ? mirrored(move) : move });
    read.set(bookKeyOf(word).key, { outcome: -1 });
  }
  return read;
}

export function lookUp(position: Position): Entry | undefined {
  if (position.length > MOST_STONES) return undefined;
  entries ??= readBook();
  const { key, isMirrored } = bookKeyOf(position);
  const entry = entries.get(key);
  return entry?.move && isMirrored ? { ...entry, move: mirrored(entry.move) } : entry;
}

/** It says at once who wins in the book's positions, some of which would take minutes. */
export class BookedSolver extends FourSolver {
  override *outcome(position: Position): Job<number, number> {
    return lookUp(position)?.outcome ?? (yield* super.outcome(position));
  }
}
