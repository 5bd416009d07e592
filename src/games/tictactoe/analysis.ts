import { minimaxValue } from "../../search/minimax";
import type { Board } from "./board";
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

const game = ticTacToe(false);

/** Minimax one move deep over remembered values. For all positions together, that is much cheaper than pruning. */
const valueOfBoard: (board: Board) => number = perBoard((board) =>
  game.moves(board).length === 0 ? game.score(board) : minimaxValue(remembered, board, { prunes: false, depth: 1 }),
);
const remembered = { ...game, score: valueOfBoard };

export const verdicts = perBoard((board): Verdict[] => {
  const moves = game.moves(board);
  const empty = moves.length;
  const sign = game.isMaximising(board) ? 1 : -1;
  return moves.map((cell) => {
    const score = valueOfBoard(game.play(board, cell)) * sign;
    if (score === 0) return { cell, result: "draw", moves: empty, score: 0 };
    return { cell, result: score > 0 ? "win" : "loss", moves: empty - (Math.abs(score) - WIN), score };
  });
});

const ordered = ticTacToe(true);
const searchedValue = perBoard((board) => minimaxValue(ordered, board, { prunes: true }));

/** The quickest wins, or else the draws, or else the slowest losses. Each move gets an alpha-beta search of its own. */
export const bestMoves = perBoard((board): number[] => {
  const sign = game.isMaximising(board) ? 1 : -1;
  const scores = game.moves(board).map((cell) => sign * searchedValue(game.play(board, cell)));
  return game.moves(board).filter((_, at) => scores[at] === Math.max(...scores));
});

/** The moves that cannot be forced to lose. In a lost position, those that hold out longest. */
export const safeMoves = perBoard((board): number[] => {
  const safe = verdicts(board).filter(({ result }) => result !== "loss");
  return safe.length > 0 ? safe.map(({ cell }) => cell) : bestMoves(board);
});
