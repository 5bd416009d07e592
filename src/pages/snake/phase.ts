import type { PackedGame } from "../../games/snake/stored/parts";

/** A game that was played before is on its way. At `length` ticks it is whole, and shows `step`, or else the last. */
export type Opening = {
  readonly length: number;
  readonly step?: number;
} /** Only built-in bots played it, so they play it again from the seed. */ & (
  | { readonly name: "recomputing" }
  /** It comes from a file, or from the browser's storage, where it has an id. */
  | { readonly name: "unpacking"; readonly packed: PackedGame; readonly id?: string }
);

/** What the local game is doing. Every other phase ends in `ready`. */
export type Phase =
  /** The timeline leads: the user plays, watches or steps. */
  | { readonly name: "ready" }
  /** The user's next steer takes this snake over, at this step. Until then nothing has changed. */
  | { readonly name: "armed"; readonly id: number; readonly step: number }
  /** The bots play on at full speed until the game ends. */
  | { readonly name: "skipping" }
  | Opening;

export const READY: Phase = { name: "ready" };

export function isOpening(phase: Phase): phase is Opening {
  return phase.name === "recomputing" || phase.name === "unpacking";
}

/** The game is growing as fast as it can, so it can be neither played nor steered. */
export function isBusy(phase: Phase): boolean {
  return phase.name === "skipping" || isOpening(phase);
}
