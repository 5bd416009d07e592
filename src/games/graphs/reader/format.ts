import type { Draft } from "./draft";

/** The names that `--input` takes, and how the summary calls each. */
export const FORMAT_TITLES = {
  plyground: "plyground's notation",
  edges: "an edge list",
  counted: "an edge list below its counts",
  adjacency: "lists of neighbours",
  matrix: "a matrix",
  dictionary: "a dictionary",
  costs: "a cost function",
  networkx: "a NetworkX edge list",
  dot: "DOT",
  mermaid: "Mermaid",
  dimacs: "DIMACS",
};
export type FormatName = keyof typeof FORMAT_TITLES;
export const FORMAT_NAMES = Object.keys(FORMAT_TITLES) as FormatName[];

/** A line such as `input: matrix`, by which a text names its own format. */
export const FORMAT_LINE = new RegExp(`^input ?: ?(${FORMAT_NAMES.join("|")}) *$`, "m");

export interface Format<Source> {
  isMine(source: Source): boolean;
  /** Whether it is so plain that no other format is tried. */
  isSurelyMine?(source: Source): boolean;
  /** Refuses the first line that does not fit. */
  read(source: Source, draft: Draft): void;
}
