// The yardsticks for a course's game. They know nothing of it but its rules.
import { pick, type Random, shuffled } from "../../common/random";
import { deepen } from "../../search/deepen";
import { finish } from "../../search/job";
import { mcts } from "../../search/mcts";
import type { PlainRules, Player, Position } from "../twoPlayer/game";
import { withoutEstimates } from "../twoPlayer/moves";

const MOST_PLAYOUTS = 3000;

/** `nodes` is how many states a player may look at for one move. */
export function createPlayer(rules: PlainRules, nodes: number, name: string, random: Random): Player {
  function lookAhead(game: PlainRules, root: Position, depth: number): number {
    // The move that is tried first wins a tie, so that not every game is the same.
    const order = shuffled(game.moves(root), random);
    const moves = (position: Position): readonly number[] => (position === root ? order : game.moves(position));
    return finish(deepen({ ...game, moves }, root, { nodes }, depth)).move as number;
  }

  function playOut(root: Position): number {
    let played = 0;
    function play(position: Position, move: number): Position {
      played++;
      return rules.play(position, move);
    }
    const budget = { playouts: MOST_PLAYOUTS, isOutOfTime: () => played >= nodes };
    return finish(mcts({ ...rules, play }, root, budget, random)).move as number;
  }

  return {
    choose(position) {
      const moves = rules.moves(position);
      if (name === "random" || moves.length === 1) return pick(moves, random);
      if (name === "tactics") return lookAhead(withoutEstimates(rules), position, 2);
      return name === "mcts" ? playOut(position) : lookAhead(rules, position, Number(name.slice("depth".length)));
    },
  };
}
