import { createContext, use } from "react";
import { useStore } from "zustand";
import { nameOf } from "../state/library";
import type { Shell } from "../state/shell";

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return use(ShellContext) as Shell;
}

/** The text of a field, which outlives the view that shows it. */
export function useDraft(key: string): [string | undefined, (text: string | undefined) => void] {
  const { drafts } = useShell();
  return [useStore(drafts, (all) => all[key]), (text) => drafts.setState({ [key]: text })];
}

export function useNames(): (choice: string) => string {
  const codes = useStore(useShell().library);
  return (choice) => nameOf(codes, choice);
}
