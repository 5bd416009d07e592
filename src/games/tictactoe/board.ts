import { range } from "../../common/range";
import { fail, ok, type Result } from "../../common/result";
import type { Mark } from "../twoPlayer/game";

/** Nine characters row by row: `X`, `O`, or `.` for an empty cell. */
export type Board = string;

export const EMPTY_BOARD: Board = ".........";
export const CELLS: readonly number[] = range(9);
export const CENTRE = 4;
export const CORNERS: readonly number[] = [0, 2, 6, 8];

export const LINES: readonly (readonly number[])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** For each cell, the pairs of cells that make a line with it. */
const PARTNERS = CELLS.map((cell) =>
  LINES.filter((line) => line.includes(cell)).map((line) => line.filter((each) => each !== cell)),
);

export function emptyCells(board: Board): number[] {
  return CELLS.filter((cell) => board[cell] === ".");
}

export function turnOf(board: Board): Mark {
  let marks = 0;
  for (let cell = 0; cell < board.length; cell++) if (board[cell] !== ".") marks++;
  return marks % 2 === 0 ? "X" : "O";
}

export function place(board: Board, cell: number, mark: Mark | "." = turnOf(board)): Board {
  return board.slice(0, cell) + mark + board.slice(cell + 1);
}

function linesOf(board: Board, mark: Mark): (readonly number[])[] {
  return LINES.filter((line) => board[line[0]] === mark && board[line[1]] === mark && board[line[2]] === mark);
}

export function winningLines(board: Board): (readonly number[])[] {
  return [...linesOf(board, "X"), ...linesOf(board, "O")];
}

export function outcomeOf(board: Board): Mark | "draw" | undefined {
  for (const line of LINES) {
    const mark = board[line[0]];
    if (mark !== "." && mark === board[line[1]] && mark === board[line[2]]) return mark as Mark;
  }
  return board.includes(".") ? undefined : "draw";
}

export function legalMoves(board: Board): number[] {
  return outcomeOf(board) ? [] : emptyCells(board);
}

/** The empty cells on which `mark` would complete a line. */
export function winningCells(board: Board, mark: Mark): number[] {
  return CELLS.filter(
    (cell) => board[cell] === "." && PARTNERS[cell].some((pair) => board[pair[0]] === mark && board[pair[1]] === mark),
  );
}

/** For moves that are known to be legal. */
export function boardAfter(moves: readonly number[], start = EMPTY_BOARD): Board {
  return moves.reduce((board, cell) => place(board, cell), start);
}

export function makeBoard(board: Board): string {
  return `${board.slice(0, 3)}/${board.slice(3, 6)}/${board.slice(6)}`;
}

/** Reads `XXO/OX./O..`, and refuses a position that no game can reach. */
export function parseBoard(text: string): Result<Board> {
  const board = text.toUpperCase().replace(/[\s/]/g, "").replace(/[-_]/g, ".");
  if (!/^[XO.]{9}$/.test(board)) return fail("a position is nine cells, each X, O or a dot, such as XXO/OX./O..");
  const [xs, os] = ["X", "O"].map((mark) => [...board].filter((cell) => cell === mark).length);
  const [xWon, oWon] = [linesOf(board, "X").length > 0, linesOf(board, "O").length > 0];
  if (os > xs) return fail(`O has ${os} and X only ${xs}, but X moves first.`);
  if (xs > os + 1) return fail(`X has ${xs} and O only ${os}, but the players take turns.`);
  if (xWon && oWon) return fail("both players have a line, but the game ends at the first.");
  if (xWon && xs === os) return fail("O has moved after X had already won.");
  if (oWon && xs > os) return fail("X has moved after O had already won.");
  return ok(board);
}
