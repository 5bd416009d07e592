// What the solver says of the position on show, and of the game once it is over.
import type { TwoPlayerDescriptor } from "../../games/twoPlayer/descriptor";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { GameInPlay } from "./game";

export interface Verdicts {
  readonly judge: Task<"judge">;
  readonly review: Task<"review">;
  /** Whether the moves of the position on show are scored. */
  areShown(): boolean;
}

export function createVerdicts(
  scope: Scope,
  { name, twoPlayer }: TwoPlayerDescriptor,
  game: GameInPlay,
  viewName: () => string,
): Verdicts {
  const review = scope.task("review", {
    input() {
      const { positions } = game.getState();
      return twoPlayer.rules.moves(positions[positions.length - 1]).length === 0
        ? { game: name, positions }
        : undefined;
    },
    runsWhen: () => viewName() !== "search",
  });

  function areShown(): boolean {
    const isAtMistake = review.getState().result?.mistake?.index === game.timeline.getState().step;
    return viewName() === "analysis" || (viewName() === "play" && (game.getState().showsVerdicts || isAtMistake));
  }

  const judge = scope.task("judge", {
    input: () => (areShown() ? { game: name, position: game.position() } : undefined),
    runsWhen: () => true,
  });
  return { judge, review, areShown };
}
