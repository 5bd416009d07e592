import type { ReactNode } from "react";
import { boardAfter } from "../../games/tictactoe/board";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";
import { Marks } from "../../views/tictactoe/Marks";

const FORK = [0, 4, 8, 2, 6, 3, 7];

function Preview({ beat }: PreviewProps): ReactNode {
  const moves = FORK.slice(0, (Math.floor(beat / 4) + 5) % (FORK.length + 4));
  return <Marks position={boardAfter(moves)} last={moves.at(-1)} />;
}

export const ticTacToe: PageEntry = {
  route: "tictactoe",
  title: "Tic-tac-toe",
  colour: "blue",
  keys: [
    ["1 to 9", "Play a cell, counting row by row"],
    ["N", "New game"],
    ["O", "In the search: step over this subtree"],
  ],
  card: {
    title: "Climb the ladder",
    text: "Tic-tac-toe against five opponents. The last one learns your habits.",
    Preview,
    more: [["Step through alpha-beta", "view=search&board=XO_/_X_/__O"]],
  },
  load: () => import("./page"),
};
