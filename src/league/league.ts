// A league as plain data. Its fixtures can be played anywhere and in any order, and give the same results.

import type { BotKind } from "../games/bot";
import type { Rule } from "../games/puzzle/rules";
import { HEURISTICS } from "../games/puzzle/setup";
import { MAX_TICKS } from "../games/snake/recording";
import { SNAKE_BOTS } from "../games/snake/roster";
import type { Field, SnakeRules } from "../games/snake/world";
import { PLAYERS } from "../games/tictactoe/roster";

export type Entrant = { readonly name: string } & (
  | { readonly kind: "built-in"; readonly choice: string }
  | { readonly kind: "code"; readonly source: string }
  | { readonly kind: "server"; readonly url: string }
);

interface Length {
  /** Rounds a pair, games of snake, or boards. */
  readonly games: number;
  readonly seed: number;
}

export type TicTacToeTerms = Length & { readonly game: "tictactoe" };
export type SnakeTerms = Length & { readonly game: "snake"; readonly field: Field; readonly ticks: number };
export type PuzzleTerms = Length & { readonly game: "puzzle"; readonly rule: Rule };
export type Terms = TicTacToeTerms | SnakeTerms | PuzzleTerms;

export interface League {
  readonly terms: Terms;
  /** As `lineUp` orders them. Everywhere else an entrant is its place in this list. */
  readonly entrants: readonly Entrant[];
}

export const BUILT_INS: Record<BotKind, readonly string[]> = {
  tictactoe: PLAYERS,
  snake: SNAKE_BOTS,
  puzzle: HEURISTICS,
};

export const LEAGUE_LIMITS = {
  entrants: 256,
  games: 10_000,
  /** Over all entrants and pairs. Every one is kept, to be shown again. */
  gamesInAll: 1_000_000,
  sourceBytes: 1024 * 1024,
  /** An entrant that has had to be stopped this often is not run again. */
  strikes: 3,
  /** For A* on one board. */
  nodes: 50_000,
} as const;

export const DEFAULT_GAMES = 20;
export const DEFAULT_SEED = 1;

const SNAKE_DEFAULTS: Record<SnakeRules, { width: number; height: number; ticks: number }> = {
  battle: { width: 32, height: 20, ticks: 300 },
  solo: { width: 16, height: 16, ticks: MAX_TICKS },
};

export interface Wanted extends Partial<Length> {
  readonly rules?: SnakeRules;
  readonly size?: { readonly width: number; readonly height: number };
  readonly ticks?: number;
}

/** Fills in the defaults, which the page and the command must share to give the same table. */
export function termsOf(game: BotKind, wanted: Wanted = {}): Terms {
  const { games = DEFAULT_GAMES, seed = DEFAULT_SEED, rules = "battle" } = wanted;
  if (game === "tictactoe") return { game, games, seed };
  if (game === "puzzle") return { game, games, seed, rule: "knight" };
  const { width, height } = wanted.size ?? SNAKE_DEFAULTS[rules];
  return { game, games, seed, field: { rules, width, height }, ticks: wanted.ticks ?? SNAKE_DEFAULTS[rules].ticks };
}

/** Why a league cannot be held, if anything. */
export function faultInLeague({ terms, entrants: { length } }: League): string | undefined {
  const isInPairs = terms.game === "tictactoe";
  const total = terms.games * (isInPairs ? (length * (length - 1)) / 2 : length);
  const shown = (count: number): string => count.toLocaleString("en");
  if (length === 0) return "A league needs an entrant.";
  if (isInPairs && length === 1) return "Tic-tac-toe needs two entrants. Add a built-in player, such as perfect.";
  if (length > LEAGUE_LIMITS.entrants)
    return `A league holds ${LEAGUE_LIMITS.entrants} entrants, not ${shown(length)}.`;
  if (total > LEAGUE_LIMITS.gamesInAll) {
    return `A league holds ${shown(LEAGUE_LIMITS.gamesInAll)} games in all, not ${shown(total)}. Ask for fewer.`;
  }
  return undefined;
}
