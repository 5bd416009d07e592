import fc from "fast-check";

export const SEEDED = { seed: 1, numRuns: 100 };

/** The lengths into which `cut` divides an input. */
export const pieceLengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

export function cut(whole, lengths) {
  const pieces = [];
  for (let at = 0; at < whole.length; at += pieces.at(-1).length) {
    pieces.push(whole.slice(at, at + lengths[pieces.length % lengths.length]));
  }
  return pieces;
}
