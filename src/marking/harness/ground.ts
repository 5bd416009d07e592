// The host's own knowledge of a world, against which it checks a path that the student's code returns.
import type { GraphWorld, PuzzleWorld } from "./world";

export interface Ground {
  readonly start: string;
  isState(text: string): boolean;
  isGoal(state: string): boolean;
  /** None if no edge leads there. */
  costOf(from: string, to: string): number | undefined;
}

type Edges = Pick<Ground, "isState" | "costOf">;

function edgesOfGraph({ nodes }: GraphWorld): Edges {
  const successors = new Map(nodes.map(([state, , list]) => [state, list]));
  return {
    isState: (text) => successors.has(text),
    costOf: (from, to) => successors.get(from)?.find(([child]) => child === to)?.[1],
  };
}

function edgesOfPuzzle({ start, moves }: PuzzleWorld): Edges {
  const sorted = (state: string): string => state.split(" ").sort().join();
  const allTiles = sorted(start);
  return {
    isState: (text) => sorted(text) === allTiles,
    costOf(from, to) {
      const tiles = from.split(" ");
      const blank = tiles.indexOf("0");
      return moves[blank].some((cell) => tiles.with(blank, tiles[cell]).with(cell, "0").join(" ") === to)
        ? 1
        : undefined;
    },
  };
}

export function groundOf(world: GraphWorld | PuzzleWorld): Ground {
  const edges = world.kind === "graph" ? edgesOfGraph(world) : edgesOfPuzzle(world);
  return { ...edges, start: world.start, isGoal: (state) => world.goals.includes(state) };
}
