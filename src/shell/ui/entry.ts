import type { ComponentType } from "react";
import type { Page, Scope } from "../state/scope";

export interface PreviewProps {
  /** Counts about five to a second. */
  beat: number;
}

/** A page's row in the table of pages. All but `load` is in the first script, so it must stay small. */
export interface PageEntry {
  readonly route: string;
  readonly title: string;
  readonly colour: "blue" | "amber" | "green" | "violet" | "teal" | "indigo" | "rose";
  /** For the list that `?` opens: the keys, and what they do. */
  readonly keys: readonly (readonly [string, string])[];
  readonly card: {
    readonly title: string;
    readonly text: string;
    readonly Preview: ComponentType<PreviewProps>;
    /** Further ways in: a few words, and a link's query. */
    readonly more: readonly (readonly [text: string, query: string])[];
  };
  load(): Promise<{ default(scope: Scope): ShownPage }>;
}

export interface ShownPage extends Page {
  readonly View: ComponentType;
}
