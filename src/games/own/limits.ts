export const OWN_LIMITS = {
  /** Of a call to the rules, and of a bot's. */
  callSteps: 30_000_000,
  rulesCharacters: 200_000,
  movesInAGame: 2000,
  movesInAState: 10_000,
  drawingCharacters: 10_000,
} as const;
