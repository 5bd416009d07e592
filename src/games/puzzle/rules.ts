import { range } from "../../common/range";
import { fail, ok, type Result } from "../../common/result";
import { type Board, blankFirst, blankLast, sizeOf, swapped } from "./board";

export const RULES = ["knight", "classic"] as const;
export type Rule = (typeof RULES)[number];

export interface Puzzle {
  readonly rule: Rule;
  readonly goal: Board;
}

/** A move is named by where the blank goes: rows down, then columns right. Searches try them in this order. */
const STEPS: Record<Rule, Readonly<Record<string, readonly [number, number]>>> = {
  knight: { q: [-1, -2], w: [-2, -1], e: [-2, 1], r: [-1, 2], a: [1, -2], s: [2, -1], d: [2, 1], f: [1, 2] },
  classic: { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] },
};

export interface Move {
  readonly letter: string;
  readonly to: number;
}

/** For each cell, the moves of a blank that stands there. */
export type MoveGraph = readonly (readonly Move[])[];

const graphs = new Map<string, MoveGraph>();

export function moveGraph(rule: Rule, size: number): MoveGraph {
  const key = rule + size;
  const graph = graphs.get(key) ?? range(size * size).map((cell) => movesFrom(rule, size, cell));
  graphs.set(key, graph);
  return graph;
}

function movesFrom(rule: Rule, size: number, cell: number): Move[] {
  return Object.entries(STEPS[rule]).flatMap(([letter, [down, right]]) => {
    const row = Math.floor(cell / size) + down;
    const column = (cell % size) + right;
    return row >= 0 && row < size && column >= 0 && column < size ? [{ letter, to: row * size + column }] : [];
  });
}

export function defaultGoal(rule: Rule, size: number): Board {
  return rule === "knight" ? blankFirst(size) : blankLast(size);
}

/** No knight reaches the centre of a 3×3 board, which would break the parity test. */
export function checkSize(rule: Rule, board: Board): Result<Board> {
  return rule === "knight" && board.length !== 16 ? fail("a 3×3 board needs the classic rule.") : ok(board);
}

export function legalMoves(rule: Rule, board: Board): readonly Move[] {
  return moveGraph(rule, sizeOf(board))[board.indexOf(0)];
}

export function play(rule: Rule, board: Board, letter: string): Result<Board> {
  const move = legalMoves(rule, board).find((legal) => legal.letter === letter);
  if (move) return ok(swapped(board, board.indexOf(0), move.to));
  if (Object.hasOwn(STEPS[rule], letter)) return fail(`"${letter}" takes the blank off the board.`);
  return fail(`"${letter}" is not a move. The letters are ${Object.keys(STEPS[rule]).join(" ")}.`);
}

/** The start, then the board after each move. */
export function playAll(rule: Rule, start: Board, letters: string): Result<Board[]> {
  const boards = [start];
  for (const letter of letters) {
    const next = play(rule, boards[boards.length - 1], letter);
    if (!next.ok) return fail(`move ${boards.length}: ${next.error}`);
    boards.push(next.value);
  }
  return ok(boards);
}

/** The fewest moves between any two cells of an otherwise empty board. */
export function cellDistances(rule: Rule, size: number): number[][] {
  const graph = moveGraph(rule, size);
  return graph.map((_, from) => {
    const distances = graph.map((_, cell) => (cell === from ? 0 : Infinity));
    const queue = [from];
    for (const cell of queue) {
      for (const { to } of graph[cell]) {
        if (distances[to] < Infinity) continue;
        distances[to] = distances[cell] + 1;
        queue.push(to);
      }
    }
    return distances;
  });
}
