import { type ComponentType, lazy } from "react";

export interface Route {
  readonly path: string;
  readonly title: string;
  readonly Page: ComponentType;
  /** For the list that `?` opens: the keys, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
}

export const ROUTES: readonly Route[] = [
  {
    path: "tictactoe",
    title: "Tic-tac-toe",
    Page: lazy(() => import("../pages/tictactoe/TicTacToePage")),
    keys: [
      ["1 to 9", "Play a cell, counting row by row"],
      ["N", "New game"],
      ["O", "In the search: step over this subtree"],
    ],
  },
  {
    path: "puzzle",
    title: "Puzzle",
    Page: lazy(() => import("../pages/puzzle/PuzzlePage")),
    keys: [
      ["Q W E R A S D F", "Jump the blank (knight rule)"],
      ["U D L R", "Slide the blank (classic rule)"],
      ["H", "Hint"],
      ["Z", "Undo"],
    ],
  },
  {
    path: "snake",
    title: "Snake",
    Page: lazy(() => import("../pages/snake/SnakePage")),
    keys: [
      ["W A S D", "Steer; so do the arrows while you play"],
      ["Enter", "Take over, or join again"],
      ["[ ]", "Previous and next death"],
    ],
  },
  { path: "challenges", title: "Challenges", Page: lazy(() => import("../pages/challenges/ChallengesPage")), keys: [] },
  {
    path: "bots",
    title: "Bots",
    Page: lazy(() => import("../pages/bots/BotsPage")),
    keys: [
      ["Ctrl+Enter", "In the editor: run the bot"],
      ["Tab", "Leave the editor"],
      ["Ctrl+] Ctrl+[", "In the editor: indent and outdent"],
    ],
  },
];
