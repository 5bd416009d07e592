// How perfect play judges a move or a game. The searches are in `solving.ts`, which a mere picture need not load.

export type Outcome = "win" | "draw" | "loss";

/** What a move leads to for its player when both sides then play perfectly. */
export interface Verdict {
  readonly move: number;
  readonly result: Outcome;
  /** Moves of both sides until the game ends, this one included. None while that is still being searched. */
  readonly moves?: number;
}

/** The last move that changed how a game would end. */
export interface Mistake {
  /** Counted from 0. */
  readonly index: number;
  /** What its player could have had. */
  readonly threwAway: Outcome;
  readonly got: Outcome;
}

export interface Review {
  readonly mistake?: Mistake;
  /** No mistake was found after this many moves, and any position before is too deep to solve. */
  readonly settledAfter?: number;
}

export function resultOf(score: number): Outcome {
  return score === 0 ? "draw" : score > 0 ? "win" : "loss";
}

/** The quickest win, else a draw, else the slowest loss. `longest` stands in for a length that is not yet known. */
export function bestOf(verdicts: readonly Verdict[], longest: number): Verdict {
  const worthOf = ({ result, moves = longest }: Verdict): number =>
    ({ win: 1000 - moves, draw: 0, loss: moves - 1000 })[result];
  return verdicts.toSorted((a, b) => worthOf(b) - worthOf(a))[0];
}

/** The verdict on a move, if another is known to have a better outcome. */
export function slipAmong(
  verdicts: readonly Verdict[],
  move: number | undefined,
  longest: number,
): Verdict | undefined {
  const own = verdicts.find((verdict) => verdict.move === move);
  return own && own.result !== bestOf(verdicts, longest).result ? own : undefined;
}

export function describeVerdict({ result, moves }: Verdict): string {
  return moves === undefined ? result : `${result} in ${moves}`;
}
