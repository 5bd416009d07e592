import type { ReactNode } from "react";
import { CELLS, makeBoard, place } from "../../games/tictactoe/board";
import { ticTacToe } from "../../games/tictactoe/descriptor";
import { describeVerdict } from "../../games/twoPlayer/verdicts";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import type { BoardProps, TwoPlayerView } from "../twoPlayer/view";
import { Habits } from "./Habits";
import { Marks } from "./Marks";

const CELL_NAMES = ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];
const NEXT_MARK = { ".": "X", X: "O", O: "." } as const;

function Board({ playable, onPlay, ...picture }: BoardProps): ReactNode {
  function describe(cell: number): string {
    const verdict = picture.verdicts?.find(({ move }) => move === cell);
    return picture.position[cell].replace(".", verdict ? `empty, ${describeVerdict(verdict)}` : "empty");
  }
  return (
    <BoardGrid label="Board" size={3} describe={describe} playable={playable} onPlay={onPlay}>
      <Marks {...picture} />
    </BoardGrid>
  );
}

/** Draws whatever has been typed so far. A click takes a cell from empty to X to O. */
function Picker({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  const drawn = text.toUpperCase().replace(/[\s/]/g, "").replace(/[^XO]/g, ".").padEnd(9, ".").slice(0, 9);
  return (
    <BoardGrid
      label="Position to set up"
      size={3}
      describe={(cell) => drawn[cell].replace(".", "empty")}
      playable={CELLS}
      onPlay={(cell) => onChange(makeBoard(place(drawn, cell, NEXT_MARK[drawn[cell] as keyof typeof NEXT_MARK])))}
    >
      <Marks position={drawn} />
    </BoardGrid>
  );
}

export const TICTACTOE_VIEW: TwoPlayerView = {
  game: ticTacToe,
  aim: "Get three in a row.",
  shape: 1,
  nameOf: (cell) => CELL_NAMES[cell],
  keyOf: (cell) => `${cell + 1}`,
  describe: (board) => `The board, row by row: ${[...board].join(" ")}`,
  Picture: Marks,
  Board,
  cellsOf: (board) => [...board.replaceAll(".", " ")],
  scoring: {
    win: "10, and 1 more for each empty cell",
    limit: "open lines are counted",
    estimate: (value) => `The lines open to X, less those open to O, come to ${value}.`,
  },
  inLink: (board) => makeBoard(board).replaceAll(".", "_"),
  positionHint: "Mark cells, or type",
  Picker,
  Learned: Habits,
  lesson: {
    title: "The fork that beats rules",
    text: "X takes opposite corners, and at move 4 rules takes a third, as it always will. X's forced block then makes two threats at once, and only one can be stopped.",
    opponent: "rules",
    moves: "0482637",
    step: 4,
  },
};
