// The user's record against each opponent of a game, which the browser keeps.
import * as v from "valibot";
import type { Format } from "../../common/stored/document";
import { CountSchema } from "../../common/stored/lists";
import type { Opponent, Rules } from "../../games/twoPlayer/game";
import { outcomeIn, positionAfter } from "../../games/twoPlayer/moves";
import type { PlayedGame } from "../../workers/jobs/twoPlayer";

const TallySchema = v.object({ wins: CountSchema, draws: CountSchema, losses: CountSchema, drawsInARow: CountSchema });

export type Tally = v.InferOutput<typeof TallySchema>;

export interface Ladder {
  readonly records: Readonly<Record<string, Tally | undefined>>;
}

export const LADDER_FORMAT: Format<Ladder> = {
  name: "ladder",
  version: 1,
  schema: v.object({ records: v.record(v.string(), TallySchema) }),
};

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0, drawsInARow: 0 };

/** A game from a set-up position may have been won before it began, and does not count. */
export function withGame(rules: Rules, tally: Tally, { you, start, moves }: PlayedGame): Tally {
  if (start !== rules.start) return tally;
  const outcome = outcomeIn(rules, positionAfter(rules, moves));
  const column = outcome === "draw" ? "draws" : outcome === you ? "wins" : "losses";
  return { ...tally, [column]: tally[column] + 1, drawsInARow: outcome === "draw" ? tally.drawsInARow + 1 : 0 };
}

export function tallyOf(rules: Rules, past: readonly PlayedGame[]): Tally {
  return past.reduce((tally, game) => withGame(rules, tally, game), NO_GAMES);
}

/** A win clears a level, and so does a draw against those who cannot lose. */
export function isCleared({ records }: Ladder, { name, isUnbeatable = false }: Opponent): boolean {
  const { wins, draws } = records[name] ?? NO_GAMES;
  return wins > 0 || (draws > 0 && isUnbeatable);
}

/** The opponent above the highest that is cleared. */
export function nextOpponent(opponents: readonly Opponent[], ladder: Ladder): string {
  const highest = opponents.findLastIndex((opponent) => isCleared(ladder, opponent));
  return opponents[Math.min(highest + 1, opponents.length - 1)].name;
}
