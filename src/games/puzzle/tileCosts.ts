import { sizeOf } from "./board";
import { cellDistances, type Puzzle } from "./rules";
import type { HeuristicName } from "./setup";

export type PlainHeuristic = Exclude<HeuristicName, "patterns">;

/** What a tile adds to one of the plain heuristics, by its cell and then its home. */
export function tileCosts(name: PlainHeuristic, { rule, goal }: Puzzle): readonly (readonly number[])[] {
  if (name === "misplaced") return goal.map((_, cell) => goal.map((_, home) => Number(cell !== home)));
  return cellDistances(name === "manhattan" ? "classic" : rule, sizeOf(goal));
}
