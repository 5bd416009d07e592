import { EMPTY_BOARD, legalMoves, outcomeOf, place, turnOf } from "../../../src/games/tictactoe/board";

const reached = new Set([EMPTY_BOARD]);
for (const board of reached) for (const cell of legalMoves(board)) reached.add(place(board, cell));

/** Every position that a game can reach. */
export const POSITIONS = [...reached];

/** Plays a match as the server does, with the opponent as X in the first round. */
export function playMatch(player, opponent, rounds = 500) {
  const tally = { points: 0, losses: 0 };
  for (let round = 0; round < rounds; round++) {
    const mark = round % 2 === 0 ? "O" : "X";
    let board = EMPTY_BOARD;
    while (!outcomeOf(board)) {
      const [mover, watcher] = turnOf(board) === mark ? [player, opponent] : [opponent, player];
      const cell = mover.choose(board);
      watcher.watch?.(board, cell);
      board = place(board, cell);
    }
    if (outcomeOf(board) === "draw") tally.points += 0.5;
    else if (outcomeOf(board) === mark) tally.points++;
    else tally.losses++;
  }
  return tally;
}
