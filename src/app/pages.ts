import { bots } from "../pages/bots/entry";
import { challenges } from "../pages/challenges/entry";
import { check } from "../pages/check/entry";
import { connect4 } from "../pages/connect4/entry";
import { graphs } from "../pages/graphs/entry";
import { league } from "../pages/league/entry";
import { maze } from "../pages/maze/entry";
import { own } from "../pages/own/entry";
import { puzzle } from "../pages/puzzle/entry";
import { snake } from "../pages/snake/entry";
import { ticTacToe } from "../pages/tictactoe/entry";
import type { PageEntry } from "../shell/ui/entry";

/** Every page, in the order of the header and the home page. */
export const PAGE_GROUPS: Readonly<Record<string, readonly PageEntry[]>> = {
  Play: [
    // A row a game.
    ticTacToe,
    puzzle,
    snake,
    connect4,
    own,
  ],
  Learn: [graphs, maze, check],
  Compete: [challenges, bots, league],
};

export const PAGES: readonly PageEntry[] = Object.values(PAGE_GROUPS).flat();

export function entryOf(route: string): PageEntry | undefined {
  return PAGES.find((entry) => entry.route === route);
}
