import { seeded } from "../common/random";
import { deepen } from "../search/deepen";
import { finish } from "../search/job";
import { mcts as monteCarlo } from "../search/mcts";
import { type NumberedGame, minimax as searchTree } from "../search/minimax";
import { BUDGET_OPTIONS, checkFunctions, checkOptions, refuse } from "./checks";
import type { Budgeted, Game, Stoppable, Stopped } from "./types.js";

export interface MinimaxOptions extends Budgeted {
  /** How many moves to look ahead. Without it, the search goes to the end. */
  readonly depth?: number;
  /** Both give the same answer, and `alphabeta`, the default, sooner. */
  readonly algorithm?: "alphabeta" | "minimax";
}

export interface MinimaxResult<Move> {
  readonly value: number;
  /** Null if the game is over. */
  readonly move: Move | null;
  /** The answer is then that of the deepest search that was finished. */
  readonly stopped?: Stopped;
}

export interface MctsOptions extends Stoppable {
  /** 1,000 by default. */
  readonly playouts?: number;
  /** 1 by default. The same seed gives the same answer. */
  readonly seed?: number;
}

export interface MctsResult<Move> {
  /** The move that was visited most. Null if the game is over. */
  readonly move: Move | null;
  /** How often each of `moves(start)` was visited, in that order. */
  readonly visits: number[];
  readonly stopped?: Stopped;
}

/** A state with its moves, so that the engines can know a move by its place among them. */
interface Listed<State, Move> {
  readonly state: State;
  readonly moves: readonly Move[];
}

function numbered<State, Move>(game: Game<State, Move>): [NumberedGame<Listed<State, Move>>, Listed<State, Move>] {
  checkFunctions("game", game, ["moves", "play", "player", "value"]);
  function listed(state: State): Listed<State, Move> {
    const moves = game.moves(state);
    return { state, moves: Array.isArray(moves) ? moves : refuse("game.moves(state)", "an array", moves) };
  }
  const rules: NumberedGame<Listed<State, Move>> = {
    moves: ({ moves }) => moves.map((_, place) => place),
    play: ({ state, moves }, place) => listed(game.play(state, moves[place])),
    isMaximising({ state, moves }) {
      const player = moves.length === 0 ? "max" : game.player(state);
      return player === "max" || (player !== "min" && refuse("game.player(state)", '"max" or "min"', player));
    },
    score({ state, moves }) {
      const value = moves.length > 0 && game.estimate ? game.estimate(state) : game.value(state);
      return typeof value === "number" && !Number.isNaN(value) ? value : refuse("A state's value", "a number", value);
    },
  };
  return [rules, listed(game.start)];
}

/** The value of a game's start, and a move that reaches it. */
export function minimax<State, Move>(game: Game<State, Move>, options: MinimaxOptions = {}): MinimaxResult<Move> {
  checkOptions(options, { depth: 1, algorithm: ["alphabeta", "minimax"], ...BUDGET_OPTIONS });
  const { depth = Infinity, algorithm, maxNodes, shouldStop } = options;
  const [rules, start] = numbered(game);
  const answer = ({ value = 0, line = [] }: { value?: number; line?: readonly number[] }): MinimaxResult<Move> => ({
    value,
    move: line.length > 0 ? start.moves[line[0]] : null,
  });
  const prunes = algorithm !== "minimax";
  if (maxNodes === undefined && !shouldStop) return answer(finish(searchTree(rules, start, { prunes, depth })));

  // A search that may be cut short goes a move deeper at a time, so that it always has an answer.
  let wasAsked = false;
  const isOutOfTime = (): boolean => {
    wasAsked ||= shouldStop?.() ?? false;
    return wasAsked;
  };
  const deepest = finish(deepen(rules, start, { nodes: maxNodes, isOutOfTime }, depth));
  const isFinished = deepest.isExact || deepest.depth === depth;
  return isFinished ? answer(deepest) : { ...answer(deepest), stopped: wasAsked ? "asked" : "out-of-nodes" };
}

/** Monte Carlo tree search from a game's start. It needs no estimate. */
export function mcts<State, Move>(game: Game<State, Move>, options: MctsOptions = {}): MctsResult<Move> {
  checkOptions(options, { playouts: 1, seed: 0, shouldStop: "any" });
  const { playouts = 1000, seed = 1, shouldStop } = options;
  const [rules, start] = numbered(game);
  const found = finish(monteCarlo(rules, start, { playouts, isOutOfTime: shouldStop }, seeded(seed)));
  const visits = start.moves.map((_, place) => found.visits.get(place) ?? 0);
  const answer = { move: found.move === undefined ? null : start.moves[found.move], visits };
  return found.playouts < playouts && start.moves.length > 0 ? { ...answer, stopped: "asked" } : answer;
}
