// The puzzle written again in the plainest way, for the tests to hold the real code against.
import { pack } from "../../../src/games/puzzle/problem";

const OFFSETS = {
  knight: { q: [-1, -2], w: [-2, -1], e: [-2, 1], r: [-1, 2], a: [1, -2], s: [2, -1], d: [2, 1], f: [1, 2] },
  classic: { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] },
};

function target(size, cell, [down, right]) {
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  return row < 0 || row >= size || column < 0 || column >= size ? [] : [row * size + column];
}

export function neighbours(rule, size, cell) {
  return Object.values(OFFSETS[rule]).flatMap((offset) => target(size, cell, offset));
}

function moved(board, to) {
  return board.with(board.indexOf(0), board[to]).with(to, 0);
}

/** The board after a search's moves. A move off the board throws. */
export function replay(rule, start, moves) {
  return moves.reduce((board, move) => {
    const [to] = target(Math.sqrt(board.length), board.indexOf(0), OFFSETS[rule][String.fromCharCode(move)]);
    if (to === undefined) throw new Error("A move leaves the board.");
    return moved(board, to);
  }, start);
}

/** The boards nearest the goal with their exact distances, in order of distance. */
export function nearest({ rule, goal }, limit) {
  const exits = goal.map((_, cell) => neighbours(rule, Math.sqrt(goal.length), cell));
  const found = new Map([[String.fromCharCode(...goal), { board: goal, distance: 0 }]]);
  for (const { board, distance } of found.values()) {
    if (found.size >= limit) break;
    for (const to of exits[board.indexOf(0)]) {
      const next = moved(board, to);
      const key = String.fromCharCode(...next);
      if (!found.has(key)) found.set(key, { board: next, distance: distance + 1 });
    }
  }
  return [...found.values()];
}

export function rate(heuristic, board) {
  return heuristic.moves(heuristic.estimate(pack(board)));
}
