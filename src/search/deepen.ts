import type { Budget } from "./budget";
import { type Job, reporting } from "./job";
import { type Choice, minimax, type NumberedGame } from "./minimax";

/** The answer of the deepest search that was finished, and the nodes of all the searches together. */
export interface Deepened extends Choice {
  readonly depth: number;
  readonly nodes: number;
  readonly isExact: boolean;
}

/**
 * Alpha-beta to a depth of 1, 2, 3 and so on, each time trying the last best line first, until it sees the game's end,
 * reaches `deepest` or runs out of budget. The first depth is always finished, so there is a move whenever it stops.
 */
export function* deepen<Position>(
  game: NumberedGame<Position>,
  root: Position,
  budget: Budget = {},
  deepest = Infinity,
): Job<Deepened, Deepened> {
  let best: Deepened = { value: game.score(root), line: [], depth: 0, nodes: 0, isExact: false };
  while (!best.isExact && best.depth < deepest) {
    const { line: firstLine, nodes: spent } = best;
    const depth = best.depth + 1;
    const left = depth === 1 ? {} : { ...budget, nodes: (budget.nodes ?? Infinity) - spent };
    const search = minimax(game, root, { prunes: true, depth, firstLine }, left);
    const result = yield* reporting(search, (nodes) => ({ ...best, nodes: spent + nodes }));
    const nodes = spent + result.nodes;
    if (result.outcome !== "exact" && result.outcome !== "estimated") return { ...best, nodes };
    best = {
      value: result.value,
      move: result.move,
      line: result.line,
      depth,
      nodes,
      isExact: result.outcome === "exact",
    };
    yield best;
    if (budget.isOutOfTime?.()) break;
  }
  return best;
}
