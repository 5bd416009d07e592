// A list of positions, as a person types it or a spreadsheet saves it.
import { fail, ok, type Result } from "../../common/result";
import type { Position, Rules } from "./game";

export interface WrittenPosition {
  readonly written: string;
  readonly position: Position;
}

/** A word of letters, other than the two marks. */
const isTitle = (word: string): boolean => /^\D*\p{L}/u.test(word.replace(/[xo]/gi, ""));

/**
 * A position is the first word of its line, in the game's notation. Empty lines and `#` comments are passed over, and so
 * are titles: lines above the first position that begin with a word which is none.
 */
export function readPositions(rules: Rules, text: string): Result<WrittenPosition[]> {
  const found: WrittenPosition[] = [];
  let firstFault: string | undefined;
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const [written] = line.replace(/^[\s,;"']+/, "").split(/[\s,;"']+/, 1);
    if (written === "" || written.startsWith("#")) continue;
    const position = rules.parsePosition(written);
    const fault = (reason: string): string => `line ${at + 1}: ${reason}`;
    if (!position.ok) {
      firstFault ??= fault(position.error);
      if (found.length === 0 && isTitle(written)) continue;
      return fail(fault(position.error));
    }
    if (/^\W*\d\W+\d\W+\d\b/.test(line)) return fail(fault("its moves are written apart. Write them as one word."));
    if (rules.moves(position.value).length === 0) return fail(fault("the game is over with its last move."));
    found.push({ written, position: position.value });
  }
  return found.length > 0 ? ok(found) : fail(firstFault ?? "it holds no position.");
}
