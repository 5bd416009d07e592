// What a game of two players who take turns must say of itself. The league, the search and the page do the rest.
import type { Random } from "../../common/random";
import type { Result } from "../../common/result";
import type { Job } from "../../search/job";
import type { NumberedGame } from "../../search/minimax";
import type { Glue, RunningBot } from "../bot";

/** X moves first, and maximises. */
export type Mark = "X" | "O";

/** A text, so that it can be a key and cross to a worker. It also tells whose turn it is. */
export type Position = string;

/**
 * A move is a whole number. A finished game scores above 0 if X has won, below 0 if O has, and 0 for a draw. A quicker
 * win should score more.
 */
export interface PlainRules extends NumberedGame<Position> {
  readonly start: Position;
  /** The most moves that a game can last. */
  readonly longest: number;
  /** The same moves with the likeliest first, which makes alpha-beta prune more. */
  promisingMoves?(position: Position): readonly number[];
  /** Why a move cannot be made, to follow "move 3". */
  whyIllegal?(move: number): string;
}

/** Rules whose positions can be written down, and so analysed. */
export interface Rules extends PlainRules {
  /** Estimates that a learner can choose among, to stand in for `score`. The first is `score` itself. */
  readonly evaluations?: Readonly<Record<string, (position: Position) => number>>;
  makePosition(position: Position): string;
  parsePosition(text: string): Result<Position>;
}

export interface Solution {
  /** For the player to move, in the game's own measure. Above 0 is a win. */
  readonly score: number;
  /** Of both sides, until the game ends. */
  readonly moves: number;
}

/** Perfect play, also in a finished game. Each job's progress is the nodes of its last slice. */
export interface Solver {
  /** For the player to move: 1, 0 or -1. */
  outcome(position: Position): Job<number, number>;
  solve(position: Position): Job<number, Solution>;
}

export interface Thought {
  readonly move: number;
  /** A sentence that its opponent should be told. */
  readonly remark?: string;
}

export interface Player {
  /** A legal move of an unfinished game. */
  choose(position: Position): number;
  /** The same as a job, for a player that may take long. */
  think?(position: Position): Job<void, Thought>;
  /** Shown each move of the opponent, with the position that it was made in. */
  watch?(position: Position, move: number): void;
  /** Why it would make this move, to follow "O played centre, ". */
  explain?(position: Position, move: number): string | undefined;
  /** What it has learned of its opponent, in a form that the game's view knows. */
  readonly learned?: unknown;
}

/** A built-in player. */
export interface Opponent {
  readonly name: string;
  /** A sentence that would follow its name. */
  readonly description: string;
  /** A draw against it is the best there is. */
  readonly isUnbeatable?: boolean;
}

/** All that it takes to play a match. */
export interface MatchGame {
  readonly rules: PlainRules;
  /** How many positions a search can afford, where the rules are slow. */
  readonly affordableNodes?: number;
  /** Gives the function that makes a built-in player. */
  loadPlayers(): Promise<(name: string, random: Random) => Player>;
  /** Calls a user's function `move`, and checks its answer. */
  askBot(bot: RunningBot, position: Position): number;
  /** Runs beside a bot, for example to let it be written to another site's API. */
  readonly glue?: Glue;
}

export interface TwoPlayerGame extends MatchGame {
  readonly rules: Rules;
  /** The weakest first. */
  readonly ladder: readonly Opponent[];
  /** The opponent of a link that names none, and the name of the stored records, where these are not the defaults. */
  readonly released?: { readonly opponent: string; readonly records: string };
  /** A game that is too deep to search to its end. Its leagues have seeded openings, Swiss rounds and ratings. */
  readonly deep?: {
    /** The depth limit that its search tree opens with. */
    readonly searchDepth: number;
    /** How many moves an opening has by default. */
    readonly opening: number;
    /** After this many moves the solver is quick enough to judge every move of a league, for `accuracy`. */
    readonly judgedFrom?: number;
  };
  /** Where alpha-beta over `rules` would be too slow. */
  loadSolver?(): Promise<Solver>;
}
