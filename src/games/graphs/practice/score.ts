export interface Score {
  /** The questions that are done, and so the index of the one that is open. */
  readonly answered: number;
  /** Those that were right at the first try. */
  readonly right: number;
  readonly hasMissed: boolean;
}

export const NO_SCORE: Score = { answered: 0, right: 0, hasMissed: false };

/** A wrong answer leaves the question open, and costs its point. */
export function scored(score: Score, isRight: boolean): Score {
  if (!isRight) return { ...score, hasMissed: true };
  return { answered: score.answered + 1, right: score.right + (score.hasMissed ? 0 : 1), hasMissed: false };
}
