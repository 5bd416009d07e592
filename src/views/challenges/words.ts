import type { MatchResult } from "../../sessions/match/client";

/** The match from the player's side, as `won, 436 to 64`. */
export function describeMatch({ score, opponentScore }: MatchResult): string {
  return `${score > opponentScore ? "won" : score < opponentScore ? "lost" : "drawn"}, ${score} to ${opponentScore}`;
}
