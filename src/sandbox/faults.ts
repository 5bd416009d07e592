// The words for a fault, which are the same in every language.
import { BOT_LIMITS, BotError } from "../games/bot";
import type { Program } from "./runtime";

export const OUT_OF_MEMORY = `ran out of its ${BOT_LIMITS.memoryBytes / 2 ** 20} MB of memory.`;
export const TOO_DEEP = "called functions too deeply. Does a recursion never end?";
export const OUT_OF_BUDGET = "ran out of its budget for one call. Does a loop never end?";
export const ENDED = "ended its interpreter.";

export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** A file is named only if it is not the bot's own, and only the bot's own line is given to the editor. */
export function faultAt({ name, main }: Program, what: string, { file = main, line }: Place = {}): BotError {
  const place = line ? `line ${line}${file === main ? "" : ` of ${file.slice(0, 100)}`}` : "";
  const deed = what.slice(0, BOT_LIMITS.logLineLength);
  return new BotError(
    place ? `${name}, ${place}, ${deed}` : `${name} ${deed}`,
    file === main ? line : undefined,
    [OUT_OF_MEMORY, OUT_OF_BUDGET, ENDED].includes(what),
    place ? `on ${place}, it ${deed}` : deed,
  );
}

export function noFunction({ name, functionName }: Program): BotError {
  return new BotError(`${name} has no function named ${functionName}.`);
}

export function rejection({ name, functionName }: Program, value: unknown, reason: string): BotError {
  const shown = (value as { shown?: string } | null)?.shown ?? JSON.stringify(value);
  return new BotError(`${name}: ${functionName} returned ${String(shown).slice(0, 60)}, ${reason}.`);
}
