import type { Bots } from "../../games/bot";
import type { Puzzle } from "../../games/puzzle/rules";

/** What a worker lends its jobs. */
export interface Context {
  readonly bots: Bots;
  now(): number;
  /** Begins to fetch the tuned solver's tables for a puzzle. */
  askForTables?(puzzle: Puzzle): void;
}
