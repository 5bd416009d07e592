/** A seed that is short enough to read out to a class. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
