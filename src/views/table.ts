import { FOUR_VIEW } from "./connect4/view";
import type { GameView } from "./gameView";
import { ownView } from "./own/gameView";
import { puzzleView } from "./puzzle/gameView";
import { snakeView } from "./snake/gameView";
import { ticTacToeView } from "./tictactoe/gameView";
import { twoPlayerGameView } from "./twoPlayer/gameView";

/** A row for each of `GAMES`, by its name. A view is given only its own game's terms and plays, so their types end here. */
export const GAME_VIEWS = {
  // A row a game.
  tictactoe: ticTacToeView,
  puzzle: puzzleView,
  snake: snakeView,
  connect4: twoPlayerGameView(FOUR_VIEW),
  own: ownView,
} as unknown as Readonly<Record<string, GameView>>;
