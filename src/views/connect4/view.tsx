import type { ReactNode } from "react";
import { range } from "../../common/range";
import { connect4 } from "../../games/connect4/descriptor";
import { CELLS, HEIGHT, landingOf, rowsOf, WIDTH } from "../../games/connect4/grid";
import { gridOf } from "../../games/connect4/rules";
import { describeVerdict } from "../../games/twoPlayer/verdicts";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import type { BoardProps, TwoPlayerView } from "../twoPlayer/view";
import { SHAPE, Stones } from "./Stones";

const columnOf = (cell: number): number => (cell % WIDTH) + 1;

/** Any cell of a column plays that column. */
function Board({ playable, onPlay, ...picture }: BoardProps): ReactNode {
  const grid = gridOf(picture.position);
  function describe(cell: number): string {
    const verdict = picture.verdicts?.find(({ move }) => landingOf(grid, move) === cell);
    return grid.cells[cell].replace(".", verdict ? `empty, ${describeVerdict(verdict)}` : "empty");
  }
  return (
    <BoardGrid
      label="Board"
      size={WIDTH}
      rows={HEIGHT}
      playsColumns
      describe={describe}
      playable={range(CELLS).filter((cell) => playable.includes(columnOf(cell)))}
      onPlay={(cell) => onPlay(columnOf(cell))}
    >
      <Stones {...picture} />
    </BoardGrid>
  );
}

export const FOUR_VIEW: TwoPlayerView = {
  game: connect4,
  aim: "Get four in a line.",
  shape: SHAPE,
  nameOf: (column) => `column ${column}`,
  keyOf: (column) => `${column}`,
  describe: (position) => `The board, row by row: ${rowsOf(gridOf(position)).join(" ")}`,
  Picture: Stones,
  Board,
  cellsOf: (position) => [...range(WIDTH).map(() => ""), ...gridOf(position).cells.replaceAll(".", " ")],
  scoring: {
    win: "1000, and 1 more for each empty cell",
    leastWin: 1000,
    limit: "the position is estimated",
    estimate: (value) => `The evaluation gives ${value}.`,
    evaluations: {
      windows: "Lines still open: 1, 4 or 16 each",
      middle: "Stones near the middle",
      none: "None: all are 0",
    },
  },
  positionHint: "The columns played, such as 4453",
  lesson: {
    title: "A trap beyond the horizon",
    text: "O is to move. depth2 looks at its own move and one reply, sees no four, and takes the middle. X's stone in column 6 then threatens the bottom row and a diagonal at once. The loss was four moves away, and so beyond its horizon.",
    opponent: "depth2",
    moves: "5333445544673",
    step: 9,
    // Pruning would leave the middle column with only a bound.
    searches: [
      ["What it saw: two moves deep", { algorithm: "minimax", depth: 2, step: 10_000 }],
      ["What it missed: four moves deep", { algorithm: "minimax", depth: 4, step: 10_000 }],
    ],
  },
};
