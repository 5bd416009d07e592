// Some sequences of moves have the same effect as a shorter one, or as one of equal length that comes first in the
// order of moves: stepping straight back, or going one and a half times round a square the second way. The first
// shortest solution contains no such sequence, so the search may refuse them all. This automaton spots them.
import type { Board } from "../board";
import type { MoveGraph } from "../rules";

export interface Pruning {
  /**
   * Each state is a run of the moves that it allows. A move is, from its high bits down: where the next state begins,
   * 3 bits for that state's length, and 4 each for the blank's old and new cell.
   */
  readonly moves: readonly number[];
  /** For each cell, a move that leads to the state in which a search begins there. */
  readonly starts: readonly number[];
}

/** The blank's path, as a string with one character a cell. */
type Path = string;

/** Spots sequences of up to `longest` moves. */
export function buildPruning(graph: MoveGraph, longest: number): Pruning {
  const redundant = redundantPaths(graph, longest);
  // A state is the longest end of the path so far with which some redundant path begins.
  const states = new Set<Path>();
  for (const path of redundant) for (let end = 1; end < path.length; end++) states.add(path.slice(0, end));

  const runs = [...states].map((state) =>
    graph[lastCell(state)].flatMap(({ to }) => {
      let path = state + String.fromCharCode(to);
      if (endsRedundantly(path, redundant)) return [];
      while (!states.has(path)) path = path.slice(1);
      return [{ next: path, cells: (lastCell(state) << 4) | to }];
    }),
  );
  const places = new Map<Path, number>();
  let offset = 0;
  for (const state of states) {
    const { length } = runs[places.size];
    places.set(state, (offset << 11) | (length << 8));
    offset += length;
  }
  return {
    moves: runs.flat().map(({ next, cells }) => (places.get(next) ?? 0) | cells),
    starts: graph.map((_, cell) => (places.get(String.fromCharCode(cell)) ?? 0) | cell),
  };
}

function lastCell(path: Path): number {
  return path.charCodeAt(path.length - 1);
}

function redundantPaths(graph: MoveGraph, longest: number): Set<Path> {
  const redundant = new Set<Path>();
  const identity: Board = graph.map((_, cell) => cell);
  // Each board is labelled by its start, since paths from different cells must not be compared.
  const queue = identity.map((cell) => ({ path: String.fromCharCode(cell), board: identity }));
  const effects = new Set(queue.map(({ path, board }) => path + String.fromCharCode(...board)));
  for (const { path, board } of queue) {
    const from = lastCell(path);
    for (const { to } of graph[from]) {
      const longer = path + String.fromCharCode(to);
      if (endsRedundantly(longer, redundant)) continue;
      const after = [...board];
      after[from] = board[to];
      after[to] = board[from];
      const effect = path[0] + String.fromCharCode(...after);
      if (effects.has(effect)) redundant.add(longer);
      else if (path.length < longest) queue.push({ path: longer, board: after });
      effects.add(effect);
    }
  }
  return redundant;
}

function endsRedundantly(path: Path, redundant: ReadonlySet<Path>): boolean {
  for (let start = 0; start < path.length - 2; start++) if (redundant.has(path.slice(start))) return true;
  return false;
}
