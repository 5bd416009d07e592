// Some sequences of moves have the same effect as a shorter one, or as one of equal length that comes first in the
// order of moves: stepping straight back, or going one and a half times round a square the second way. The first
// shortest solution contains no such sequence, so the search may refuse them all. This automaton spots them.
import type { Board } from "../board";
import type { MoveGraph } from "../rules";

/** Longer sequences prune a little more, but finding them costs more than that saves on a hundred boards. */
const LONGEST = 8;

export const END_OF_MOVES = -1;

export interface Pruning {
  /** Each state is a run of moves closed by `END_OF_MOVES`. A move is `next state << 10 | link << 4 | the blank's new cell`. */
  readonly moves: Int32Array;
  /** The state to begin in, by the blank's cell. */
  readonly starts: readonly number[];
}

/** The blank's path, as a string with one character a cell. */
type Path = string;

export function buildPruning(graph: MoveGraph, links: Uint8Array): Pruning {
  const redundant = redundantPaths(graph);
  // A state is the longest end of the path so far with which some redundant path begins.
  const states = new Set<Path>();
  for (const path of redundant) for (let end = 1; end < path.length; end++) states.add(path.slice(0, end));
  const offsets = new Map([...states].map((state, index) => [state, index * 5]));

  const moves = new Int32Array(states.size * 5).fill(END_OF_MOVES);
  for (const [state, offset] of offsets) {
    const from = state.charCodeAt(state.length - 1);
    let at = offset;
    for (const { to } of graph[from]) {
      let path = state + String.fromCharCode(to);
      if (endsRedundantly(path, redundant)) continue;
      while (!states.has(path)) path = path.slice(1);
      moves[at++] = ((offsets.get(path) ?? 0) << 10) | (links[from * 16 + to] << 4) | to;
    }
  }
  return { moves, starts: graph.map((_, cell) => offsets.get(String.fromCharCode(cell)) ?? 0) };
}

function redundantPaths(graph: MoveGraph): Set<Path> {
  const redundant = new Set<Path>();
  const identity: Board = graph.map((_, cell) => cell);
  // Each board is labelled by its start, since paths from different cells must not be compared.
  const queue = identity.map((cell) => ({ path: String.fromCharCode(cell), board: identity }));
  const effects = new Set(queue.map(({ path, board }) => path + String.fromCharCode(...board)));
  for (const { path, board } of queue) {
    const from = path.charCodeAt(path.length - 1);
    for (const { to } of graph[from]) {
      const longer = path + String.fromCharCode(to);
      if (endsRedundantly(longer, redundant)) continue;
      const after = [...board];
      after[from] = board[to];
      after[to] = board[from];
      const effect = path[0] + String.fromCharCode(...after);
      if (effects.has(effect)) redundant.add(longer);
      else if (path.length < LONGEST) queue.push({ path: longer, board: after });
      effects.add(effect);
    }
  }
  return redundant;
}

function endsRedundantly(path: Path, redundant: ReadonlySet<Path>): boolean {
  for (let start = 0; start < path.length - 2; start++) if (redundant.has(path.slice(start))) return true;
  return false;
}
