// A league is a game, its terms and its entrants. Its fixtures can be played anywhere and in any order.
import { figure } from "../common/words";
import type { Chosen, Entrant, GameDescriptor, Terms } from "../games/descriptor";

export interface League {
  readonly game: GameDescriptor;
  readonly terms: Terms;
  /** As `lineUp` orders them. Everywhere else an entrant is its place in this list. */
  readonly entrants: readonly Entrant[];
}

export const LEAGUE_LIMITS = {
  entrants: 256,
  games: 10_000,
  /** Over all entrants and pairs. Every one is kept, to be shown again. */
  gamesInAll: 1_000_000,
  /** The least and the most that a call's budget can be scaled by. */
  budget: [0.001, 100],
  sourceBytes: 1024 * 1024,
  /** All the code in one student's folder. */
  folderBytes: 4 * 1024 * 1024,
  /** An entrant that has had to be stopped this often is not run again. */
  strikes: 3,
} as const;

export const DEFAULT_GAMES = 20;
export const DEFAULT_SEED = 1;

export interface Wanted {
  readonly games?: number;
  readonly seed?: number;
  readonly budget?: number;
  readonly chosen?: Chosen;
}

export function termsOf(
  game: GameDescriptor,
  { games = DEFAULT_GAMES, seed = DEFAULT_SEED, budget = 1, chosen = {} }: Wanted = {},
): Terms {
  return game.termsOf({ game: game.name, games, seed, ...(budget !== 1 && { budget }) }, chosen);
}

/** Why a league cannot be held, if anything. */
export function faultInLeague({ game, terms, entrants: { length } }: League): string | undefined {
  const total =
    terms.games *
    (game.hasMatches ? Math.floor((length * Math.min(length - 1, terms.opponents ?? length)) / 2) : length);
  if (length === 0) return "A league needs an entrant.";
  if (game.hasMatches && length === 1)
    return `${game.title} needs two entrants. Add a built-in player, such as ${game.builtIns.at(-1)}.`;
  if (length > LEAGUE_LIMITS.entrants)
    return `A league holds ${LEAGUE_LIMITS.entrants} entrants, not ${figure(length)}.`;
  if (total > LEAGUE_LIMITS.gamesInAll)
    return `A league holds ${figure(LEAGUE_LIMITS.gamesInAll)} games in all, not ${figure(total)}. Ask for fewer.`;
  return undefined;
}
