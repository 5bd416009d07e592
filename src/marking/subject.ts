// What marking needs to know of graphs, and likewise of game trees.
import type { Attempt } from "./harness/attempt";
import type { World } from "./harness/world";

export interface Breach {
  /** Whole sentences, of which the first has no subject: "returned S → G, which costs 9, but …" */
  readonly reason: string;
  /** How many of the attempt's steps kept the rules. All of them, if only its ending is wrong. */
  readonly soundSteps: number;
}

export interface Subject<Case> {
  /** The smallest first. */
  cases(seed: number): readonly Case[];
  /** Cases that are one change simpler, the boldest change first. No chain of them is endless. */
  simpler(found: Case): Iterable<Case>;
  worldOf(found: Case): World;
  judge(found: Case, attempt: Attempt): Breach | undefined;
  /** Whether it can be taken in at a glance. */
  isPlain(found: Case): boolean;
  /** In the notation that `plyground search` reads. */
  write(found: Case): string;
}

export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A fault's own message may end in any way. */
export function withStop(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
