// A board is packed four bits a cell into two words, cell 0 in the lowest bits. A move is its letter's character code.

import { range } from "../../common/range";
import type { Problem, State } from "../../search/problem";
import { type Board, sizeOf } from "./board";
import { moveGraph, type Puzzle } from "./rules";

export function pack(board: Board): State {
  const state = new Int32Array(2);
  board.forEach((tile, cell) => {
    state[cell >> 3] |= tile << ((cell & 7) * 4);
  });
  return state;
}

export function tileAt(state: ArrayLike<number>, cell: number): number {
  return (state[cell >> 3] >>> ((cell & 7) * 4)) & 15;
}

export function unpack(state: ArrayLike<number>, cells: number): Board {
  return range(cells).map((cell) => tileAt(state, cell));
}

export function blankOf(state: State): number {
  let cell = 0;
  while (tileAt(state, cell) !== 0) cell++;
  return cell;
}

export function lettersOf(moves: readonly number[]): string {
  return moves.map((move) => String.fromCharCode(move)).join("");
}

export function puzzleProblem({ rule, goal }: Puzzle, board: Board): Problem {
  const graph = moveGraph(rule, sizeOf(goal));
  const [goalLow, goalHigh] = pack(goal);
  const child = new Int32Array(2);
  return {
    start: pack(board),
    isGoal: (state) => state[0] === goalLow && state[1] === goalHigh,
    successors(state, visit) {
      const blank = blankOf(state);
      for (const { letter, to } of graph[blank]) {
        const tile = tileAt(state, to);
        child[0] = state[0];
        child[1] = state[1];
        child[to >> 3] ^= tile << ((to & 7) * 4);
        child[blank >> 3] ^= tile << ((blank & 7) * 4);
        visit(child, letter.charCodeAt(0));
      }
    },
  };
}
