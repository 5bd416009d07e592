import { useStore } from "zustand";
import type { BotChoice } from "../../games/bot";
import { useShell } from "./context";
import type { Options } from "./controls";

/** The built-in options, followed by the user's saved bots of a kind. */
export function useChoices<Name extends string>(
  kind: string,
  builtIn: Options<Name>,
  noun = "bot",
): Options<Name | BotChoice> {
  const saved = Object.entries(useStore(useShell().library)).filter(([, code]) => code.kind === kind);
  return [
    ...builtIn,
    ...saved.map(([choice, { name }]) => [choice as BotChoice, `${name || "Unnamed"} (your ${noun})`] as const),
  ];
}

export function byName<Name extends string>(names: readonly Name[]): Options<Name> {
  return names.map((name) => [name, name]);
}
