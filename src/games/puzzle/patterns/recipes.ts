// Which tiles go together in each set of tables. docs/solver.md says how they were chosen.
import type { Rule } from "../rules";

export interface Recipe {
  readonly rule: Rule;
  readonly size: number;
  readonly blankHome: number;
  /** Each tile is named by its home cell, in ascending order, so that order 0 is the goal's. */
  readonly groups: readonly (readonly number[])[];
  /** The longest sequence of moves that the automaton spots. */
  readonly longest: number;
}

/** Tables that are kept in a file. Only a file of just this length and checksum is ever used. */
export interface FiledRecipe extends Recipe {
  readonly bytes: number;
  readonly checksum: string;
}

const grouped = (text: string): number[][] => text.split("/").map((group) => group.trim().split(" ").map(Number));

const QUICK_GROUPS: Readonly<Record<string, string>> = {
  knight4: "2 6 7 9 15 / 1 4 8 10 12 / 3 5 11 13 14",
  classic4: "1 4 5 8 9 12 / 2 3 6 7 10 11 / 13 14 15",
  classic3: "1 2 4 5 / 3 6 7 8",
};

/** Tables that are built at first use, for any goal. The textbook searches always use these. */
export function quickRecipe(rule: Rule, size: number, blankHome: number): Recipe {
  const groups = grouped(QUICK_GROUPS[rule + size]).map((homes) =>
    homes.map((home) => (home === blankHome ? 0 : home)).sort((a, b) => a - b),
  );
  return { rule, size, blankHome, groups, longest: 8 };
}

function filed(rule: Rule, groups: string, longest: number, bytes: number, checksum: string): FiledRecipe {
  return { rule, size: 4, blankHome: 0, groups: grouped(groups), longest, bytes, checksum };
}

/** Those that ship with the command and the page. */
export const SMALL: Readonly<Record<Rule, FiledRecipe>> = {
  knight: filed("knight", "2 6 7 9 11 15 / 1 3 5 8 12 14 / 4 10 13", 12, 5_372_048, "59eeab7d28a3bce5"),
  classic: filed("classic", "1 4 5 8 9 12 / 2 3 6 7 10 11 / 13 14 15", 12, 5_654_608, "4709e82438300568"),
};

/** Those that `plyground tables` builds. */
export const LARGE: Readonly<Record<Rule, FiledRecipe>> = {
  knight: filed("knight", "2 4 6 7 9 11 15 / 1 3 5 8 10 12 14 / 13", 12, 35_113_056, "bef9836d28d101c7"),
  classic: filed("classic", "1 2 3 4 5 6 7 / 8 9 10 12 13 14 15 / 11", 12, 37_661_088, "eb8001b34b2e0bd5"),
};

export function fileNameOf({ rule, checksum }: FiledRecipe): string {
  return `${rule}-${checksum}.tables`;
}
