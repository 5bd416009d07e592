import type { ReactNode } from "react";
import { blankFirst } from "../../games/puzzle/board";
import { playAll } from "../../games/puzzle/rules";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";
import { Tiles } from "../../views/puzzle/Tiles";

const GOAL = blankFirst(4);

function Preview({ beat }: PreviewProps): ReactNode {
  const scramble = playAll("knight", GOAL, "fdqesr");
  const boards = scramble.ok ? [...scramble.value.toReversed(), GOAL, ...scramble.value] : [GOAL];
  const at = Math.floor(beat / 5) % boards.length;
  const next = [{ letter: "", to: boards[(at + 1) % boards.length].indexOf(0) }];
  return <Tiles board={boards[at]} goal={GOAL} moves={next} moveMs={600} />;
}

export const puzzle: PageEntry = {
  route: "puzzle",
  title: "Puzzle",
  colour: "amber",
  keys: [
    ["Q W E R A S D F", "Jump the tile with that letter (knight rule)"],
    ["U D L R", "Slide the tile with that letter (classic rule)"],
    ["H", "Hint"],
    ["Z", "Undo"],
  ],
  card: {
    title: "Jump like a knight",
    text: "A 15-puzzle with levels, a par to match, and a new board every day.",
    Preview,
    more: [
      ["Today's board", "daily=today"],
      ["Watch the solver", "board=8,11,10,9,12,2,5,14,6,15,4,13,1,3,0,7&run=1"],
      ["Step through A*", "view=search&rule=classic&board=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5"],
    ],
  },
  load: () => import("./page"),
};
