// What users of the package write and get. The declarations that ship may import only from this folder.

/** Something to search. A state is any JSON value, and two are the same if they hold the same. */
export interface Problem<State> {
  readonly start: State;
  isGoal(state: State): boolean;
  /** Each next state, with the cost of the step to it. */
  successors(state: State): Iterable<readonly [state: State, cost: number]>;
  /** The cost that remains. */
  estimate?(state: State): number;
}

/** A game of two players. One may move twice running, and a pass is a move. */
export interface Game<State, Move> {
  readonly start: State;
  /** None once the game is over. */
  moves(state: State): readonly Move[];
  /** A new state. It must not change the one that it is given. */
  play(state: State, move: Move): State;
  player(state: State): "max" | "min";
  /** Of a finished game: above 0 where "max" has won, and 0 for a draw. */
  value(state: State): number;
  /** Stands in for `value` at a depth limit. Without it, `value` is asked there too. */
  estimate?(state: State): number;
}

export interface Stoppable {
  /** Asked every few milliseconds. Once it says true, the work ends with `stopped: "asked"`. */
  readonly shouldStop?: () => boolean;
}

export interface Budgeted extends Stoppable {
  /** Work that needs more nodes ends with `stopped: "out-of-nodes"`. */
  readonly maxNodes?: number;
}

export type Stopped = "asked" | "out-of-nodes" | "out-of-memory";

/** A position's worth to the player to move, if both play perfectly. */
export type Solution =
  | {
      /** As `plyground analyse` prints it. Above 0 is a win. */
      readonly score: number;
      /** Of both sides, until the game ends. */
      readonly moves: number;
      readonly stopped?: undefined;
    }
  | { readonly score: null; readonly moves: null; readonly stopped: Stopped };
