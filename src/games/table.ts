import { connect4 } from "./connect4/descriptor";
import type { GameDescriptor } from "./descriptor";
import { own } from "./own/descriptor";
import { puzzle } from "./puzzle/descriptor";
import { snake } from "./snake/descriptor";
import { ticTacToe } from "./tictactoe/descriptor";

/** Every game that bots can play, in the order of the page's lists. Each loads its players only when it is played. */
export const GAMES: readonly GameDescriptor[] = [
  // A row a game.
  ticTacToe,
  puzzle,
  snake,
  connect4,
  own,
];

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

/** For a name that is known to be one of `GAME_NAMES`. */
export function gameNamed(name: string): GameDescriptor {
  return GAMES[GAME_NAMES.indexOf(name)];
}
