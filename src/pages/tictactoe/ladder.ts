// The opponents as rungs, and the user's record against each, which the browser keeps.
import * as v from "valibot";
import type { Format } from "../../common/stored/document";
import { boardAfter, EMPTY_BOARD, outcomeOf } from "../../games/tictactoe/board";
import { isUnbeatable, PLAYERS, type PlayerName } from "../../games/tictactoe/roster";
import type { PlayedGame } from "../../workers/jobs/tictactoe";

const amount = v.pipe(v.number(), v.integer(), v.minValue(0));
const TallySchema = v.object({ wins: amount, draws: amount, losses: amount, drawsInARow: amount });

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
export function withGame(tally: Tally, { you, start, moves }: PlayedGame): Tally {
  if (start !== EMPTY_BOARD) return tally;
  const outcome = outcomeOf(boardAfter(moves));
  const column = outcome === "draw" ? "draws" : outcome === you ? "wins" : "losses";
  return { ...tally, [column]: tally[column] + 1, drawsInARow: outcome === "draw" ? tally.drawsInARow + 1 : 0 };
}

export function tallyOf(past: readonly PlayedGame[]): Tally {
  return past.reduce(withGame, NO_GAMES);
}

/** A win clears a rung, and so does a draw against those who cannot lose. */
export function isCleared({ records }: Ladder, name: PlayerName): boolean {
  const { wins, draws } = records[name] ?? NO_GAMES;
  return wins > 0 || (draws > 0 && isUnbeatable(name));
}

/** The rung above the highest that is cleared. */
export function rungToPlay(ladder: Ladder): PlayerName {
  return PLAYERS[PLAYERS.findLastIndex((name) => isCleared(ladder, name)) + 1] ?? "hunter";
}
