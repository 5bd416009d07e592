import type { Scope } from "../../shell/state/scope";
import { FOUR_VIEW } from "../../views/connect4/view";
import { createTwoPlayerPage, type TwoPlayerPage } from "../../views/twoPlayer/state";

export const createFourInARow = (scope: Scope): TwoPlayerPage => createTwoPlayerPage(scope, FOUR_VIEW);
