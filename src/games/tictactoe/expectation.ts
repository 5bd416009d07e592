import { safeMoves } from "./analysis";
import { type Board, EMPTY_BOARD, type Mark, outcomeOf } from "./board";
import { ticTacToe } from "./game";
import type { Policy } from "./habits";
import { perBoard } from "./memo";

const game = ticTacToe(false);

/**
 * The points that `mark` expects from each board against an opponent's odds: 1 for a win and ½ for a draw. Without a
 * policy of its own, it plays the best move that risks no loss.
 */
export function expectedPoints(mark: Mark, opponent: Policy, own?: Policy): (board: Board) => number {
  const pointsFrom: (board: Board) => number = perBoard((board) => {
    const moves = game.moves(board);
    if (moves.length === 0) return outcomeOf(board) === "draw" ? 0.5 : Number(outcomeOf(board) === mark);
    const policy = game.isMaximising(board) === (mark === "X") ? own : opponent;
    if (!policy) return safeMoves(board).reduce((best, cell) => Math.max(best, pointsFrom(game.play(board, cell))), 0);
    const odds = policy(board);
    return moves.reduce(
      (sum, cell) => (odds[cell] > 0 ? sum + odds[cell] * pointsFrom(game.play(board, cell)) : sum),
      0,
    );
  });
  return pointsFrom;
}

/** The exact mean points a round, when the players take turns to start. */
export function pointsPerRound(opponent: Policy, own?: Policy): number {
  return (expectedPoints("X", opponent, own)(EMPTY_BOARD) + expectedPoints("O", opponent, own)(EMPTY_BOARD)) / 2;
}
