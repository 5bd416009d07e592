import { minimaxValue } from "../../search/minimax";
import { promisingFirst } from "../twoPlayer/moves";
import { resultOf, type Verdict } from "../twoPlayer/verdicts";
import type { Board } from "./board";
import { RULES as game } from "./game";
import { perBoard } from "./memo";

/** Minimax one move deep over remembered values. For all positions together, that is much cheaper than pruning. */
const valueOfBoard: (board: Board) => number = perBoard((board) =>
  game.moves(board).length === 0 ? game.score(board) : minimaxValue(remembered, board, { prunes: false, depth: 1 }),
);
const remembered = { ...game, score: valueOfBoard };

/** What each move leads to for its player, when both sides then play perfectly. */
export const verdicts = perBoard((board): Omit<Verdict, "moves">[] => {
  const sign = game.isMaximising(board) ? 1 : -1;
  return game.moves(board).map((move) => ({ move, result: resultOf(sign * valueOfBoard(game.play(board, move))) }));
});

const ordered = promisingFirst(game);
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
  return safe.length > 0 ? safe.map(({ move }) => move) : bestMoves(board);
});
