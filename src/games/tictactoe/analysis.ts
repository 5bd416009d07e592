import { minimax } from "../../search/minimax";
import { type Board, emptyCells, legalMoves, place, turnOf } from "./board";
import { ticTacToe, WIN } from "./game";
import { perBoard } from "./memo";

/** What a move leads to for its player when both sides then play perfectly. */
export interface Verdict {
  readonly cell: number;
  readonly result: "win" | "draw" | "loss";
  /** Moves of both sides until the game ends, this one included. */
  readonly moves: number;
  /** Higher is better: a quicker win, or a slower loss. */
  readonly score: number;
}

const game = ticTacToe(true);
const valueOfBoard = perBoard((board) => minimax(game, board, { prunes: true }));

export const verdicts = perBoard((board): Verdict[] => {
  const empty = emptyCells(board).length;
  return legalMoves(board).map((cell) => {
    const score = valueOfBoard(place(board, cell)) * (turnOf(board) === "X" ? 1 : -1);
    if (score === 0) return { cell, result: "draw", moves: empty, score: 0 };
    return { cell, result: score > 0 ? "win" : "loss", moves: empty - (Math.abs(score) - WIN), score };
  });
});

export function bestMoves(board: Board): number[] {
  const best = Math.max(...verdicts(board).map(({ score }) => score));
  return verdicts(board).flatMap(({ cell, score }) => (score === best ? [cell] : []));
}

/** The moves that cannot be forced to lose. In a lost position, those that hold out longest. */
export const safeMoves = perBoard((board): number[] => {
  const safe = verdicts(board).flatMap(({ cell, result }) => (result === "loss" ? [] : [cell]));
  return safe.length > 0 ? safe : bestMoves(board);
});
