import type { Random } from "../common/random";
import { range } from "../common/range";

export const CHALLENGES = ["match", "puzzle"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** The write-up's match client ends only on seeing `Volga`. */
const PREFIXES: Record<Challenge, string> = { match: "VolgaCTF", puzzle: "Defenit" };

export function randomFlag(challenge: Challenge, random: Random): string {
  return `${PREFIXES[challenge]}{${range(32)
    .map(() => random.below(16).toString(16))
    .join("")}}`;
}
