// How often a player kept a won or drawn game, where some move would have lost it.
import { finish } from "../../search/job";
import type { Position, Rules, Solver } from "./game";
import { promisingFirst } from "./moves";

export interface Judged {
  /** The moves, counted from 0, that were made where some move would have lost the best outcome. */
  readonly tests: readonly number[];
  /** Those that did, with their cost: 2 from a win to a loss, and otherwise 1. */
  readonly slips: readonly { readonly index: number; readonly cost: number }[];
}

/** `positions` are the start and the one after each move. Going backwards, each search finds the last one's in the table. */
export function judgeMoves(rules: Rules, solver: Solver, positions: readonly Position[], from: number): Judged {
  const outcomeOf = (position: Position): number => finish(solver.outcome(position));
  const tests: number[] = [];
  const slips: Judged["slips"][number][] = [];
  for (let index = positions.length - 2; index >= from; index--) {
    const position = positions[index];
    const best = outcomeOf(position);
    if (best < 0) continue;
    const cost = best + outcomeOf(positions[index + 1]);
    const loses = (move: number): boolean => -outcomeOf(rules.play(position, move)) < best;
    if (cost > 0) slips.push({ index, cost });
    if (cost > 0 || promisingFirst(rules).moves(position).toReversed().some(loses)) tests.push(index);
  }
  return { tests, slips };
}
