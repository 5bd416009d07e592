import { type PuzzlePlay, type PuzzleTerms, puzzleOf } from "../../games/puzzle/league/boards";
import { playAll } from "../../games/puzzle/rules";
import type { GameView } from "../gameView";
import { Tiles } from "./Tiles";
import { heuristicTrial } from "./trial";

export const puzzleView: GameView<PuzzleTerms, PuzzlePlay> = {
  trial: heuristicTrial,
  createPlayback: (scope, opened) => ({
    unit: "Move",
    timeline: scope.timeline({
      stepsPerSecond: 1.5,
      length: () => opened() && (opened()?.played.attempt.moves?.length ?? 0),
    }),
    useScene({ terms, played: { fixture, attempt } }, step) {
      const { puzzle, board } = puzzleOf(terms, fixture);
      const boards = playAll(puzzle.rule, board, attempt.moves?.slice(0, step) ?? "");
      const shown = (boards.ok && boards.value.at(-1)) || board;
      return {
        shape: 1,
        board: (
          <div role="img" aria-label={`The board, row by row: ${shown.join(" ")}`}>
            <Tiles board={shown} goal={puzzle.goal} />
          </div>
        ),
        detail: `The shortest solution has ${attempt.fewest}.`,
      };
    },
  }),
};
