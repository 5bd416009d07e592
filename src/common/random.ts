import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Seeded links and `--seed` depend on this module's output, which a frozen fixture pins. */
export interface Random {
  /** A whole number from 0 up to, and without, `limit`. */
  below(limit: number): number;
  /** A number from 0 up to, and without, 1. */
  fraction(): number;
}

export const MAX_SEED = 2 ** 32 - 1;

/** Each list of 32-bit numbers gives its own stream, so `seeded(seed, tick)` needs no earlier tick. */
export function seeded(...seeds: readonly number[]): Random {
  const state = [1, 2, 3, 4].map((lane) => seeds.reduce((word, seed) => scramble(word + seed), scramble(lane)));
  const generator = xoroshiro128plusFromState(state);
  return {
    below: (limit) => uniformInt(generator, 0, limit - 1),
    fraction: () => (generator.next() >>> 0) / 2 ** 32,
  };
}

/** Neighbouring seeds would otherwise start the generator in nearly the same state. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return ((twice ^ (twice >>> 16)) + 0x9e3779b9) | 0;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
