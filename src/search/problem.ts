/** A state packed into 32-bit words. All states of one problem have the same number of words. */
export type State = Int32Array;

/** Something to search. */
export interface Problem {
  readonly start: State;
  isGoal(state: State): boolean;
  /** Visits the successors in a fixed order. `child` is only lent: copy it to keep it. */
  successors(state: State, visit: (child: State, move: number) => void): void;
  /** Never negative. Without it every move costs one and must fit in a byte, which makes nodes smaller. */
  cost?(state: State, move: number): number;
  /** Negative if `a` comes first in the alphabet. Only alphabetical ties need it. */
  compareNames?(a: State, b: State): number;
  /** Only a search from both ends needs it. */
  readonly backwards?: Backwards;
}

export interface Backwards {
  readonly goals: readonly State[];
  /** Visits each state that leads to this one, with the move that it takes. */
  predecessors(state: State, visit: (parent: State, move: number) => void): void;
}

/**
 * Estimates the cost that remains. An estimate is a number that only its heuristic understands, so that it can carry
 * whatever makes the children's estimates cheap; `moves` reads h out of it.
 */
export interface Heuristic {
  estimate(state: State): number;
  estimateChild(child: State, parent: State, parentEstimate: number): number;
  moves(estimate: number): number;
}

/** A heuristic that needs nothing from the parent. */
export function plainHeuristic(estimate: (state: State) => number): Heuristic {
  return { estimate, estimateChild: (child) => estimate(child), moves: (moves) => moves };
}

export const noHeuristic: Heuristic = plainHeuristic(() => 0);
