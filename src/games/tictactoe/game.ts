import type { Game } from "../../search/minimax";
import {
  type Board,
  CELLS,
  CENTRE,
  CORNERS,
  emptyCells,
  LINES,
  legalMoves,
  type Mark,
  other,
  outcomeOf,
  place,
  turnOf,
  winningCells,
} from "./board";
import { perBoard } from "./memo";

/** Above any difference in open lines. Each cell left empty adds one, so a quicker win scores more. */
export const WIN = 10;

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

const inReadingOrder = perBoard(legalMoves);
const successors = perBoard((board) => {
  const mover = turnOf(board);
  return CELLS.map((cell) => (board[cell] === "." ? place(board, cell, mover) : board));
});
const isMaximising = perBoard((board) => turnOf(board) === "X");

export function ticTacToe(ordersMoves: boolean): Game<Board> {
  const moves = ordersMoves ? promisingFirst : inReadingOrder;
  return { moves, play: (board, cell) => successors(board)[cell], isMaximising, score };
}
