import { pick, type Random, shuffled } from "../../common/random";
import { type Board, sameBoard, swapped } from "./board";
import { isSolvable } from "./parity";
import { legalMoves, type Puzzle } from "./rules";

/** Any board but the goal, all equally likely, so about half are unsolvable. */
export function anyBoard(goal: Board, random: Random): Board {
  for (;;) {
    const board = shuffled(goal, random);
    if (!sameBoard(board, goal)) return board;
  }
}

export function solvableBoard(goal: Board, random: Random): Board {
  for (;;) {
    const board = anyBoard(goal, random);
    if (isSolvable(board, goal)) return board;
  }
}

/** The boards along a random walk from the goal that never steps straight back. */
export function walk({ rule, goal }: Puzzle, moves: number, random: Random): Board[] {
  const boards = [goal];
  for (let move = 0; move < moves; move++) {
    const board = boards[move];
    const cameFrom = boards[move - 1]?.indexOf(0);
    const onward = legalMoves(rule, board).filter(({ to }) => to !== cameFrom);
    boards.push(swapped(board, board.indexOf(0), pick(onward, random).to));
  }
  return boards;
}

/** A board other than the goal that is at most `moves` from it. */
export function scrambled(puzzle: Puzzle, moves: number, random: Random): Board {
  for (;;) {
    const board = walk(puzzle, moves, random)[moves];
    if (!sameBoard(board, puzzle.goal)) return board;
  }
}
