// Monte Carlo tree search with the UCT rule. It needs no estimate: it plays games out at random, and counts.
import { pick, type Random } from "../common/random";
import type { Job } from "./job";
import type { NumberedGame } from "./minimax";

/** One round of the search. The tree at any moment follows from the rounds so far. */
export interface Playout {
  /** The moves from the root to the node that it added, or to a finished game. */
  readonly path: readonly number[];
  /** How the game ended for the player who maximises: 1, ½ or 0. */
  readonly points: number;
}

export interface MctsBudget {
  readonly playouts: number;
  /** Asked after each playout. */
  readonly isOutOfTime?: () => boolean;
}

export interface MctsResult {
  readonly playouts: number;
  /** The move that was visited most. None if the game is over. */
  readonly move?: number;
  readonly visits: ReadonlyMap<number, number>;
}

interface TreeNode<Position> {
  readonly position: Position;
  readonly move: number;
  readonly untried: number[];
  readonly children: TreeNode<Position>[];
  visits: number;
  /** For the player who maximises. */
  points: number;
}

/** How much a move that is seldom tried is favoured over one that has done well. */
const EXPLORATION = Math.SQRT2;
const PLAYOUTS_PER_SLICE = 100;

/** Its progress is the playouts so far. */
export function* mcts<Position>(
  game: NumberedGame<Position>,
  start: Position,
  { playouts, isOutOfTime }: MctsBudget,
  random: Random,
  onPlayout?: (playout: Playout) => void,
): Job<number, MctsResult> {
  function nodeAt(position: Position, move: number): TreeNode<Position> {
    return { position, move, untried: [...game.moves(position)], children: [], visits: 0, points: 0 };
  }

  function mostPromisingChild({ position, children, visits }: TreeNode<Position>): TreeNode<Position> {
    const isMaximising = game.isMaximising(position);
    return best(children, (child) => {
      const rate = child.points / child.visits;
      return (isMaximising ? rate : 1 - rate) + EXPLORATION * Math.sqrt(Math.log(visits) / child.visits);
    });
  }

  function playOut(from: Position): number {
    let position = from;
    for (let moves = game.moves(position); moves.length > 0; moves = game.moves(position))
      position = game.play(position, pick(moves, random));
    return (Math.sign(game.score(position)) + 1) / 2;
  }

  const root = nodeAt(start, 0);
  while (root.visits < playouts) {
    const path = [root];
    let node = root;
    while (node.untried.length === 0 && node.children.length > 0) {
      node = mostPromisingChild(node);
      path.push(node);
    }
    if (node.untried.length > 0) {
      const [move] = node.untried.splice(random.below(node.untried.length), 1);
      const child = nodeAt(game.play(node.position, move), move);
      node.children.push(child);
      path.push(child);
    }
    const points = playOut(path[path.length - 1].position);
    for (const each of path) {
      each.visits++;
      each.points += points;
    }
    onPlayout?.({ path: path.slice(1).map(({ move }) => move), points });
    if (root.visits % PLAYOUTS_PER_SLICE === 0) yield root.visits;
    if (isOutOfTime?.()) break;
  }
  return {
    playouts: root.visits,
    move: root.children.length > 0 ? best(root.children, ({ visits }) => visits).move : undefined,
    visits: new Map(root.children.map(({ move, visits }) => [move, visits])),
  };
}

function best<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))];
}
