export {
  type MctsOptions,
  type MctsResult,
  type MinimaxOptions,
  type MinimaxResult,
  mcts,
  minimax,
} from "./gameSearch.js";
export { type SearchOptions, type SearchResult, search } from "./search.js";
export type { Game, Problem, Stopped } from "./types.js";
