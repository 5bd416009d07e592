import { useStore } from "zustand";
import { isSolvable } from "../../games/puzzle/parity";
import type { Position } from "../../workers/jobs/puzzle";
import type { Play } from "./play";

/** The board on show, which all three views work on. */
export function usePosition(play: Play): Position & { readonly step: number; readonly canBeSolved: boolean } {
  const { puzzle, boards } = useStore(play);
  const step = useStore(play.timeline, (timeline) => timeline.step);
  return { puzzle, board: boards[step], step, canBeSolved: isSolvable(boards[step], puzzle.goal) };
}
