import { type Job, reporting } from "../../search/job";
import { minimax } from "../../search/minimax";
import type { Position, Rules } from "./game";
import { promisingFirst } from "./moves";

/** What a move leads to for its player when both sides then play perfectly. */
export interface Verdict {
  readonly move: number;
  readonly result: "win" | "draw" | "loss";
  /** Moves of both sides until the game ends, this one included. */
  readonly moves: number;
}

/** For each move. A deeper game is left without a verdict until it is nearer its end. */
const MOST_NODES = 50_000;

export function resultOf(score: number): Verdict["result"] {
  return score === 0 ? "draw" : score > 0 ? "win" : "loss";
}

export function describeVerdict({ result, moves }: Verdict): string {
  return `${result} in ${moves}`;
}

/** None unless every move can be searched to the game's end. */
export function* searchVerdicts(rules: Rules, position: Position): Job<void, Verdict[] | undefined> {
  const sign = rules.isMaximising(position) ? 1 : -1;
  const verdicts: Verdict[] = [];
  for (const move of rules.moves(position)) {
    const search = minimax(promisingFirst(rules), rules.play(position, move), { prunes: true }, { nodes: MOST_NODES });
    const found = yield* reporting(search, () => {});
    if (found.outcome !== "exact") return undefined;
    verdicts.push({ move, result: resultOf(sign * found.value), moves: 1 + found.line.length });
  }
  return verdicts;
}
