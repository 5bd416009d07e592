import * as v from "valibot";
import { fail, ok } from "../../common/result";
import { isBotChoice, LANGUAGES } from "../../games/bot";
import { own } from "../../games/own/descriptor";
import { OWN_LIMITS } from "../../games/own/limits";
import { unpackRules } from "../../games/own/rulesFile";
import { parseMoves } from "../../games/twoPlayer/moves";
import { CodeEntrantSchema } from "../../league/stored";
import { oneOf, paceField, packedField, parsedBy, seedField, stepField } from "../../shell/state/formats/fields";

export const SIDES = ["first", "second"] as const;

export const OwnLink = v.strictObject({
  rulesFile: v.optional(
    parsedBy((text) => {
      const file = unpackRules(text);
      return file.ok ? ok(text) : file;
    }),
  ),
  /** Without a file, the example in this language is played. */
  example: v.optional(oneOf(LANGUAGES), "javascript"),
  opponent: v.optional(
    parsedBy((text) =>
      own.builtIns.includes(text) || isBotChoice(text)
        ? ok(text)
        : fail(`one of ${own.builtIns.join(", ")} is needed.`),
    ),
  ),
  /** An opponent that is not saved in this browser, such as a league's entrant. */
  bot: v.optional(packedField(CodeEntrantSchema)),
  you: v.optional(oneOf(SIDES), "first"),
  moves: v.optional(
    parsedBy((text) => {
      const moves = parseMoves(text);
      if (moves.length > OWN_LIMITS.movesInAGame) return fail(`a game has ${OWN_LIMITS.movesInAGame} moves at most.`);
      return moves.some(Number.isNaN) ? fail("digits and letters are needed.") : ok(text);
    }),
    "",
  ),
  seed: seedField,
  t: stepField,
  speed: paceField,
});
