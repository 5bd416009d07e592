import type { GameView } from "./gameView";
import { puzzleView } from "./puzzle/gameView";
import { snakeView } from "./snake/gameView";
import { ticTacToeView } from "./tictactoe/gameView";

/** A row for each of `GAMES`, by its name. A view is given only its own game's terms and plays, so their types end here. */
export const GAME_VIEWS = {
  // A row a game.
  tictactoe: ticTacToeView,
  puzzle: puzzleView,
  snake: snakeView,
} as unknown as Readonly<Record<string, GameView>>;
