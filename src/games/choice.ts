import * as v from "valibot";
import type { BotChoice } from "./bot";

/** One of the built-in names, or a user's bot. */
export function choiceField<const Name extends string>(
  names: readonly Name[],
): v.GenericSchema<string, Name | BotChoice> {
  const isChoice = (text: unknown): boolean => names.includes(text as Name) || /^bot:[a-z0-9]+$/.test(String(text));
  return v.pipe(v.string(), v.custom<Name | BotChoice>(isChoice, `one of ${names.join(", ")} is needed.`));
}
