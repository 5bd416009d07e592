/** The ends of an axis. uPlot's own can round to just above the least value, and so drop that point. */
export function decadesAround(least: number, most: number): [number, number] {
  const first = Math.ceil(Math.log10(least)) - 1;
  return [10 ** first, 10 ** Math.ceil(Math.log10(most))];
}

/** At most five, so that their labels never touch. */
export function powersOfTen(least: number, most: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(least)), Math.floor(Math.log10(most))];
  const stride = Math.ceil((last - first + 1) / 5);
  const powers: number[] = [];
  for (let power = first; power <= last; power += stride) powers.push(10 ** power);
  return powers;
}
