// What Monte Carlo tree search has grown after so many playouts.
import type { Position, Rules } from "../../games/twoPlayer/game";
import type { Playout } from "../../search/mcts";

export interface GrownNode {
  /** The number of the playout that added it. The root's is 0. */
  readonly id: number;
  readonly position: Position;
  readonly move?: number;
  /** In the order of their moves. */
  readonly children: GrownNode[];
  visits: number;
  /** For the player who made the move. */
  points: number;
}

/** `path` is that of the last playout, from the root. */
export function grownAfter(
  rules: Rules,
  start: Position,
  playouts: readonly Playout[],
): { root: GrownNode; path: GrownNode[] } {
  const root: GrownNode = { id: 0, position: start, children: [], visits: playouts.length, points: 0 };
  let path = [root];
  playouts.forEach(({ path: moves, points }, at) => {
    path = [root];
    for (const move of moves) {
      const { position, children } = path[path.length - 1];
      let child = children.find((each) => each.move === move);
      if (!child) {
        child = { id: at + 1, position: rules.play(position, move), move, children: [], visits: 0, points: 0 };
        children.push(child);
        children.sort((a, b) => (a.move ?? 0) - (b.move ?? 0));
      }
      child.visits++;
      child.points += rules.isMaximising(position) ? points : 1 - points;
      path.push(child);
    }
  });
  return { root, path };
}
