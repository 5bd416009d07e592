import type * as v from "valibot";
import { fail, ok } from "../../games/result";
import type { BotChoice } from "../../workers/bot";
import { parsedBy } from "./link";

/** One of the built-in names, or a user's bot. */
export function choiceField<const Name extends string>(
  names: readonly Name[],
): v.GenericSchema<string, Name | BotChoice> {
  return parsedBy((text) =>
    names.includes(text as Name) || /^bot:[a-z0-9]+$/.test(text)
      ? ok(text as Name | BotChoice)
      : fail(`one of ${names.join(", ")} is needed.`),
  );
}
