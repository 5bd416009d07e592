import { isSolvable } from "../../games/puzzle/parity";
import type { Position } from "../../workers/jobs/puzzle";
import { movesTimeline, usePuzzle } from "./puzzle";

/** The board on show, which all three views work on. */
export function usePosition(): Position & { readonly step: number; readonly canBeSolved: boolean } {
  const { puzzle, boards } = usePuzzle();
  const step = Math.min(
    movesTimeline((timeline) => timeline.step),
    boards.length - 1,
  );
  return { puzzle, board: boards[step], step, canBeSolved: isSolvable(boards[step], puzzle.goal) };
}
