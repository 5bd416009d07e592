import type { Scope } from "../../shell/state/scope";
import { TICTACTOE_VIEW } from "../../views/tictactoe/view";
import { createTwoPlayerPage, type TwoPlayerPage } from "../../views/twoPlayer/state";

export const createTicTacToe = (scope: Scope): TwoPlayerPage => createTwoPlayerPage(scope, TICTACTOE_VIEW);
