import type { BotError } from "../../games/bot";
import { faultAt, OUT_OF_MEMORY, type Place, TOO_DEEP } from "../faults";
import type { Program } from "../runtime";
import { HOME, MISSING_IMPORT } from "./modules";

/** The innermost line of a stack trace that the student wrote, if there is one. */
export function placeIn(stack?: string): Place {
  const [, file, line] = new RegExp(`${HOME}(.+?):(\\d+)`).exec(String(stack)) ?? [];
  return line ? { file, line: Number(line) } : {};
}

export interface Circumstances {
  readonly isParsing: boolean;
  readonly hasRunOutOfMemory: boolean;
}

/** Words for what a bot threw, given as the interpreter dumps it. */
export function faultOf(program: Program, thrown: unknown, { isParsing, hasRunOutOfMemory }: Circumstances): BotError {
  const { name, message, stack, fileName } = Object(thrown) as Partial<Error> & { fileName?: string };
  const fault = (what: string): BotError => faultAt(program, what, placeIn(stack));

  if (name === MISSING_IMPORT)
    return fault(`imports ${message}, which is not available. A bot has the files of its own folder, and no packages.`);
  if (isParsing || (name === "SyntaxError" && String(fileName).startsWith(HOME) && !/^\s*at .* \(/.test(`${stack}`)))
    return fault(`has a syntax error: ${message}`);
  if (name === "InternalError" && message === "stack overflow") return fault(TOO_DEEP);
  if (name === "InternalError" && message === "out of memory") return fault(OUT_OF_MEMORY);
  // With no memory left even for an error, the interpreter throws null, or cannot say what it threw.
  if (hasRunOutOfMemory && (thrown === null || thrown === "")) return fault(OUT_OF_MEMORY);
  if (typeof name === "string" && typeof message === "string") return fault(`threw ${name}: ${message}`);
  return fault(
    `threw ${typeof thrown === "object" || typeof thrown === "string" ? JSON.stringify(thrown) : String(thrown)}`,
  );
}
