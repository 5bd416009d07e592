/** A two-player game, scored for the player who maximises. */
export interface Game<Position> {
  /** The moves in the order to try them; none once the game is over. */
  moves(position: Position): readonly number[];
  play(position: Position, move: number): Position;
  isMaximising(position: Position): boolean;
  /** The result of a finished game, or an estimate where the depth limit stops the search. */
  score(position: Position): number;
}

/** Alpha-beta cuts at α ≥ β, or only at α > β. */
export const PRUNE_RULES = ["equal", "strict"] as const;
export type PruneRule = (typeof PRUNE_RULES)[number];

export interface MinimaxOptions {
  readonly prunes: boolean;
  readonly prune?: PruneRule;
  readonly depth?: number;
}

/** Told of each node as the search enters and leaves it. */
export interface MinimaxObserver {
  enter(move: number, alpha: number, beta: number): void;
  /** The node that is open has taken in a child's value. */
  update?(best: number, alpha: number, beta: number, stops: boolean): void;
  leave(value: number): void;
}

/** Minimax, with alpha-beta pruning if asked. Under pruning only the root's value is exact; others may be bounds. */
export function minimax<Position>(
  game: Game<Position>,
  root: Position,
  { prunes, prune = "equal", depth = Infinity }: MinimaxOptions,
  observer?: MinimaxObserver,
): number {
  function evaluate(position: Position, lastMove: number, depthLeft: number, floor: number, ceiling: number): number {
    observer?.enter(lastMove, floor, ceiling);
    const moves = depthLeft > 0 ? game.moves(position) : [];
    const isMaximising = game.isMaximising(position);
    let best = moves.length === 0 ? game.score(position) : isMaximising ? -Infinity : Infinity;
    let alpha = floor;
    let beta = ceiling;
    for (const move of moves) {
      const value = evaluate(game.play(position, move), move, depthLeft - 1, alpha, beta);
      best = isMaximising ? Math.max(best, value) : Math.min(best, value);
      if (isMaximising) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      const stops = prunes && (prune === "equal" ? alpha >= beta : alpha > beta);
      observer?.update?.(best, alpha, beta, stops);
      if (stops) break;
    }
    observer?.leave(best);
    return best;
  }
  return evaluate(root, 0, depth, -Infinity, Infinity);
}
