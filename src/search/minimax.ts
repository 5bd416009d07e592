import type { Budget, Shortage } from "./budget";
import { finish, type Job } from "./job";

/** A two-player game whose moves are numbers, scored for the player who maximises. */
export interface NumberedGame<Position> {
  /** The moves in the order to try them; none once the game is over. */
  moves(position: Position): readonly number[];
  play(position: Position, move: number): Position;
  isMaximising(position: Position): boolean;
  /** The result of a finished game, or an estimate where the depth limit stops the search. */
  score(position: Position): number;
  /** Where chance moves: the probability of each move. Such a position is worth their average, which is expectimax. */
  odds?(position: Position): readonly number[] | undefined;
  /** The same for positions that differ only in how they were reached. Without it, a position is its own key. */
  keyOf?(position: Position): unknown;
}

/** Alpha-beta cuts at α ≥ β, or only at α > β. */
export const PRUNE_RULES = ["equal", "strict"] as const;
export type PruneRule = (typeof PRUNE_RULES)[number];

export interface MinimaxOptions {
  readonly prunes: boolean;
  readonly prune?: PruneRule;
  readonly depth?: number;
  /** Moves to try before all others, from the root down, such as the best line of a shallower search. */
  readonly firstLine?: readonly number[];
  /** Keeps a transposition table, so that a position that is met again at the same depth is not searched again. */
  readonly remembers?: boolean;
}

/** Told of each node as the search enters and leaves it. */
export interface MinimaxObserver {
  enter(move: number, alpha: number, beta: number): void;
  /** The node that is open has taken in a child's value. */
  update?(best: number, alpha: number, beta: number, stops: boolean): void;
  leave(value: number): void;
}

export interface Choice {
  readonly value: number;
  /** The first of the best moves. None if the game is over, or chance moves. */
  readonly move?: number;
  /** That move and the best replies, as far as the search looked. */
  readonly line: readonly number[];
}

/** `exact` if every line was followed to the game's end, and `estimated` if some met the depth limit. */
export type MinimaxResult = { readonly nodes: number } & (
  | ({ readonly outcome: "exact" | "estimated" } & Choice)
  | ({ readonly outcome: Shortage } & Partial<Choice>)
);

export const NODES_PER_SLICE = 2048;

/** Linked, so that a parent takes over its child's line without copying it. */
interface Line {
  readonly move: number;
  readonly rest?: Line;
}

/** A node that has been entered and not yet left. */
interface OpenNode<Position> {
  readonly position: Position;
  readonly moves: readonly number[];
  readonly isMaximising: boolean;
  readonly odds?: readonly number[];
  readonly isOnFirstLine: boolean;
  /** Its window on entry, and its key, if it is to be remembered. */
  readonly entry?: { readonly key: unknown; readonly alpha: number; readonly beta: number };
  /** How many of the moves are done with. */
  tried: number;
  value: number;
  alpha: number;
  beta: number;
  line?: Line;
}

/**
 * Minimax, with alpha-beta pruning if asked. Under pruning only the root's value is exact; others may be bounds. The
 * path is a list and not the call stack, so that the search can pause at any depth. Its progress is the nodes so far.
 */
export function* minimax<Position>(
  game: NumberedGame<Position>,
  root: Position,
  { prunes, prune = "equal", depth = Infinity, firstLine = [], remembers }: MinimaxOptions,
  budget: Budget = {},
  observer?: MinimaxObserver,
): Job<number, MinimaxResult> {
  const path: OpenNode<Position>[] = [];
  /** For each depth, the least and the most that a position can be worth. */
  const table: Map<unknown, readonly [number, number]>[] = [];
  let nodes = 0;
  let hasMetLimit = false;

  function enter(position: Position, move: number, alpha: number, beta: number, isOnFirstLine: boolean): void {
    observer?.enter(move, alpha, beta);
    nodes++;
    let moves = game.moves(position);
    if (path.length === depth && moves.length > 0) {
      hasMetLimit = true;
      moves = [];
    }
    const odds = moves.length > 0 ? game.odds?.(position) : undefined;
    if (isOnFirstLine && !odds) moves = withFirst(moves, firstLine[path.length]);
    const isMaximising = game.isMaximising(position);
    let value = moves.length === 0 ? game.score(position) : odds ? 0 : isMaximising ? -Infinity : Infinity;
    let entry = remembers && moves.length > 0 ? { key: game.keyOf?.(position) ?? position, alpha, beta } : undefined;
    const known = entry && table[path.length]?.get(entry.key);
    if (known && (known[0] === known[1] || known[0] >= beta || known[1] <= alpha)) {
      value = known[0] >= beta ? known[0] : known[1];
      moves = [];
      entry = undefined;
    }
    path.push({
      position,
      moves,
      isMaximising,
      odds,
      isOnFirstLine,
      entry,
      tried: 0,
      value,
      alpha,
      beta,
      line: undefined,
    });
  }

  function remember({ entry, value }: OpenNode<Position>): void {
    if (!entry) return;
    table[path.length] ??= new Map();
    table[path.length].set(entry.key, [
      prunes && value <= entry.alpha ? -Infinity : value,
      prunes && value >= entry.beta ? Infinity : value,
    ]);
  }

  function takeIn(parent: OpenNode<Position>, child: OpenNode<Position>): void {
    if (parent.odds) {
      parent.value = asOnPaper(parent.value + parent.odds[parent.tried++] * child.value);
      observer?.update?.(parent.value, parent.alpha, parent.beta, false);
      return;
    }
    const isBetter = parent.isMaximising ? child.value > parent.value : child.value < parent.value;
    if (isBetter || parent.tried === 0) {
      parent.value = child.value;
      parent.line = { move: parent.moves[parent.tried], rest: child.line };
    }
    if (parent.isMaximising) parent.alpha = Math.max(parent.alpha, parent.value);
    else parent.beta = Math.min(parent.beta, parent.value);
    const stops = prunes && (prune === "equal" ? parent.alpha >= parent.beta : parent.alpha > parent.beta);
    observer?.update?.(parent.value, parent.alpha, parent.beta, stops);
    parent.tried = stops ? parent.moves.length : parent.tried + 1;
  }

  enter(root, 0, -Infinity, Infinity, true);
  for (;;) {
    const node = path[path.length - 1];
    if (node.tried === node.moves.length) {
      observer?.leave(node.value);
      path.pop();
      remember(node);
      if (path.length === 0) return { outcome: hasMetLimit ? "estimated" : "exact", nodes, ...choiceAt(node) };
      takeIn(path[path.length - 1], node);
      continue;
    }
    if (nodes >= (budget.nodes ?? Infinity)) return { outcome: "out-of-nodes", nodes };
    if (nodes % NODES_PER_SLICE === 0) {
      yield nodes;
      if (budget.isOutOfTime?.()) return { outcome: "out-of-time", nodes };
    }
    const move = node.moves[node.tried];
    const isOnFirstLine = node.isOnFirstLine && move === firstLine[path.length - 1];
    // An average needs each of its parts exactly, so no window passes through a chance node.
    if (node.odds) enter(game.play(node.position, move), move, -Infinity, Infinity, false);
    else enter(game.play(node.position, move), move, node.alpha, node.beta, isOnFirstLine);
  }
}

/** Takes away the last bits by which a sum misses a short decimal, so that 0.1 × 3 ties with 0.3. */
function asOnPaper(value: number): number {
  const short = Number(value.toFixed(9));
  return Math.abs(short - value) < 1e-14 * Math.max(1, Math.abs(value)) ? short || 0 : value;
}

function withFirst(moves: readonly number[], first: number): readonly number[] {
  return moves.includes(first) ? [first, ...moves.filter((move) => move !== first)] : moves;
}

function choiceAt(node: OpenNode<unknown>): Choice {
  const line: number[] = [];
  for (let link = node.line; link; link = link.rest) line.push(link.move);
  return { value: node.value, move: line[0], line };
}

/** For a tree that is known to be small. */
export function minimaxValue<Position>(
  game: NumberedGame<Position>,
  root: Position,
  options: MinimaxOptions,
  observer?: MinimaxObserver,
): number {
  // With no budget, the search always finishes.
  return finish(minimax(game, root, options, {}, observer)).value as number;
}
