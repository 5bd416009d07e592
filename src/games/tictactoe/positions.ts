import type { Mark } from "../twoPlayer/game";
import { safeMoves } from "./analysis";
import { type Board, outcomeOf, turnOf } from "./board";
import { RULES as game } from "./game";
import { type Occasions, occasionsOn } from "./habits";
import { perBoard } from "./memo";

export const POSITION_COUNT = 5478;

/** A board linked to its successors, so that a walk over the whole game builds no strings and looks none up. */
export interface Position {
  /** Below `POSITION_COUNT`. */
  readonly number: number;
  readonly board: Board;
  readonly mover: Mark;
  readonly outcome: Mark | "draw" | undefined;
  readonly moves: readonly number[];
  /** In the order of `moves`. */
  readonly children: readonly Position[];
  readonly safeChildren: readonly Position[];
  readonly occasions: Occasions;
}

let count = 0;

/** The board must be one that a game can reach. */
export const positionOf: (board: Board) => Position = perBoard((board) => {
  const moves = game.moves(board);
  const children = moves.map((cell) => positionOf(game.play(board, cell)));
  return {
    number: count++,
    board,
    mover: turnOf(board),
    outcome: outcomeOf(board),
    moves,
    children,
    safeChildren: safeMoves(board).map((cell) => children[moves.indexOf(cell)]),
    occasions: moves.length > 0 ? occasionsOn(board) : [],
  };
});
