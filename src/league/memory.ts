import { BOT_LIMITS } from "../games/bot";
import { fileSettingOf } from "../games/descriptor";
import type { League } from "./league";

export const DEFAULT_MEMORY_MB = 2048;

/** Beside a bot's own memory, as measured: an interpreter, a referee's thread, and the rest of the program. */
const OVERHEAD_MB = { javascript: 1, python: 16, referee: 96, program: 64 };

/** The most that one game can hold, if its hungriest entrants all take what they may. */
export function megabytesAGame({ game, terms, entrants }: League): number {
  const needs = entrants.map((entrant) =>
    entrant.kind === "code" ? BOT_LIMITS.memoryBytes / 2 ** 20 + OVERHEAD_MB[entrant.language ?? "javascript"] : 0,
  );
  const seated = needs.sort((a, b) => b - a).slice(0, game.seats(terms));
  const rules = fileSettingOf(game) ? BOT_LIMITS.memoryBytes / 2 ** 20 + OVERHEAD_MB.python : 0;
  return seated.reduce((sum, need) => sum + need, OVERHEAD_MB.referee + rules);
}

/** One game is played whatever it needs. */
export function gamesThatFit(league: League, megabytes = DEFAULT_MEMORY_MB): number {
  return Math.max(1, Math.floor((megabytes - OVERHEAD_MB.program) / megabytesAGame(league)));
}
