// Unpacks a long snake game a part at a time, so that the page can draw and answer in between.
import { ok, type Result } from "../../common/result";
import { notesUpTo } from "../../games/bot";
import type { Recording } from "../../games/snake/recording";
import { type PackedGame, playPart } from "../../games/snake/stored/parts";
import type { Scope } from "../../shell/state/scope";

/** Both grow in place. */
export interface GrowingGame {
  readonly recording: Recording;
  readonly notes: Record<number, readonly string[]>;
}

/**
 * Goes on from the end of `into` until it has `packed.length` ticks, or a part is damaged. After each part, `onPart`
 * is told whether the game is whole. Returns what interrupts the reading.
 */
export function readPackedGame(
  scope: Scope,
  packed: PackedGame & { readonly length: number },
  into: GrowingGame,
  onPart: (isWhole: Result<boolean>) => void,
): () => void {
  let cancel = scope.shell.clock.after(0, readPart);

  function readPart(): void {
    const notes = playPart(into.recording, packed, packed.length);
    const isWhole = into.recording.length >= packed.length;
    if (notes.ok) Object.assign(into.notes, notesUpTo(notes.value, packed.length));
    if (notes.ok && !isWhole) cancel = scope.shell.clock.after(0, readPart);
    scope.batch(() => onPart(notes.ok ? ok(isWhole) : notes));
  }

  return () => cancel();
}
