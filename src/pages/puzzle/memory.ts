// What the tab remembers of the puzzle beside the board on show. It is in the drafts, so it outlasts a reload.
import * as v from "valibot";
import { type Board, sameBoard, sizeOf } from "../../games/puzzle/board";
import { GOAL_NAMES, USUAL_GOALS } from "../../games/puzzle/goals";
import type { Shell } from "../../shell/state/shell";
import type { Position } from "../../workers/jobs/puzzle";

export interface Memory {
  /** The most hints that any attempt at a board has had. Trying again does not make them unseen. */
  hintsOn(start: Position): number;
  noteHints(start: Position, hints: number): void;
  /** The goal that the user typed for a size, if the last board of that size had it. */
  goalInUse(size: number): Board | undefined;
  noteGoal(goal: Board): void;
  /** The link to the latest attempt at a date's board. */
  attemptOn(date: string): string | undefined;
  noteAttempt(date: string, query: string): void;
}

/** The draft with the last goal that was typed for a size, which the list of goals offers. */
export const ownGoalKey = (size: number): string => `puzzle-goal-${size * size}`;

export function createMemory({ drafts }: Shell): Memory {
  const recall = (key: string): string | undefined => drafts.getState()[key];
  const hintsKey = ({ puzzle, board }: Position): string => `puzzle.hints ${puzzle.rule} ${board} ${puzzle.goal}`;
  const hintsOn = (start: Position): number =>
    v.parse(v.fallback(v.pipe(v.number(), v.integer()), 0), Number(recall(hintsKey(start))));
  return {
    hintsOn,
    noteHints(start, hints) {
      if (hints > hintsOn(start)) drafts.setState({ [hintsKey(start)]: `${hints}` });
    },
    goalInUse: (size) => recall(`puzzle.goalInUse ${size}`)?.split(",").map(Number),
    noteGoal(goal) {
      const size = sizeOf(goal);
      const own = GOAL_NAMES.some((name) => sameBoard(goal, USUAL_GOALS[name](size))) ? undefined : goal.join();
      drafts.setState({ [`puzzle.goalInUse ${size}`]: own, ...(own && { [ownGoalKey(size)]: own }) });
    },
    attemptOn: (date) => recall(`puzzle.daily ${date}`),
    noteAttempt: (date, query) => drafts.setState({ [`puzzle.daily ${date}`]: query }),
  };
}
