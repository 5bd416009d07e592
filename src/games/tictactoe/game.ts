import type { Mark, Rules } from "../twoPlayer/game";
import { other } from "../twoPlayer/moves";
import {
  type Board,
  CELLS,
  CENTRE,
  CORNERS,
  EMPTY_BOARD,
  emptyCells,
  LINES,
  legalMoves,
  makeBoard,
  outcomeOf,
  parseBoard,
  place,
  turnOf,
  winningCells,
} from "./board";
import { perBoard } from "./memo";

/** Above any difference in open lines. Each cell left empty adds one, so a quicker win scores more. */
const WIN = 10;

/** X maximises. An unfinished board scores the lines still open to X, less those open to O. */
const score = perBoard((board): number => {
  const outcome = outcomeOf(board);
  if (outcome === undefined) return openLines(board, "X") - openLines(board, "O");
  if (outcome === "draw") return 0;
  return (outcome === "X" ? 1 : -1) * (WIN + emptyCells(board).length);
});

function openLines(board: Board, mark: Mark): number {
  return LINES.filter((line) => line.every((cell) => board[cell] !== other(mark))).length;
}

/** Wins, blocks, the centre, corners, then sides. Good moves first make alpha-beta prune more. */
const promisingFirst = perBoard((board): number[] => {
  const legal = legalMoves(board);
  const mover = turnOf(board);
  const preferred = [...winningCells(board, mover), ...winningCells(board, other(mover)), CENTRE, ...CORNERS, ...legal];
  return [...new Set(preferred)].filter((cell) => legal.includes(cell));
});

const successors = perBoard((board) => {
  const mover = turnOf(board);
  return CELLS.map((cell) => (board[cell] === "." ? place(board, cell, mover) : board));
});

export const RULES: Rules = {
  start: EMPTY_BOARD,
  longest: CELLS.length,
  moves: perBoard(legalMoves),
  promisingMoves: promisingFirst,
  play: (board, cell) => successors(board)[cell],
  isMaximising: perBoard((board) => turnOf(board) === "X"),
  score,
  whyIllegal: (cell) => `is to cell ${cell}, which is not free`,
  makePosition: makeBoard,
  parsePosition: parseBoard,
};
