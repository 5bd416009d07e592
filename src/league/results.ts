// What goes to a worker and what comes back. All of it survives JSON.
import type { Fixture } from "./fixtures";
import type { Entrant, Terms } from "./league";

/** Why a seat is not run: its entrant is out of the league, or hung the worker in an earlier try at this fixture. */
export type Bar = "withdrawn" | "stuck";

export interface Task {
  readonly terms: Terms;
  readonly fixture: Fixture;
  readonly seats: readonly { readonly entrant: Entrant; readonly bar?: Bar }[];
}

/** How an entrant behaved in one fixture. */
export interface Conduct {
  readonly bar?: Bar;
  /** The first thing that went wrong. */
  readonly fault?: string;
  /** How often it had to be stopped. */
  readonly strikes: number;
  /** The largest share of one call's budget that it used. */
  readonly budgetUsed: number;
}

/** The first seat is X in the first round, and then they take turns. */
export interface Round {
  /** The cells played, a digit each. */
  readonly moves: string;
  /** None in a draw, or if both forfeit. */
  readonly winner?: number;
  readonly forfeits?: readonly number[];
}

export interface Life {
  /** A letter a tick: the first of a direction, `.` for none, or `x` for a forfeit. */
  readonly turns: string;
  readonly end: "alive" | "filled" | "dead" | "forfeit";
  /** 0 after a forfeit. */
  readonly length: number;
}

export interface Attempt {
  /** The letters of the solution that A* found, if it did. */
  readonly moves?: string;
  /** The length of a shortest one. */
  readonly fewest: number;
  /** The whole allowance, if it found none. */
  readonly nodes: number;
  /** Whether it rated a board on a shortest solution above its true distance. */
  readonly overestimates: boolean;
}

export type Play =
  | { readonly game: "tictactoe"; readonly rounds: readonly Round[] }
  | { readonly game: "snake"; readonly lives: readonly Life[] }
  | { readonly game: "puzzle"; readonly attempt: Attempt };

export type Played<Game extends Play["game"] = Play["game"]> = Extract<Play, { game: Game }> & {
  readonly fixture: Fixture;
  /** By seat. */
  readonly conduct: readonly Conduct[];
};
