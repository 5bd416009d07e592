export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** "1 move", "2,000 moves". Text that programs read must do without the comma, and uses `plural`. */
export function counted(count: number, one: string, many?: string): string {
  return `${figure(count)} ${plural(count, one, many)}`;
}

/** "A, B and C". A long list is cut short. */
export function listed(items: readonly (string | number)[]): string {
  const shown = items.length > 8 ? [...items.slice(0, 6), `${figure(items.length - 6)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${figure(ms, ms < 10 ? 1 : 0)} ms` : `${figure(ms / 1000, 1)} s`;
}

export function bytes(size: number): string {
  if (size < 1000) return `${figure(size)} B`;
  return size < 1e6 ? `${figure(size / 1e3, 1)} kB` : `${figure(size / 1e6, 1)} MB`;
}

/** At the pace so far. */
export function timeLeft(msSoFar: number, done: number, total: number): string {
  const seconds = Math.ceil((msSoFar * (total - done)) / done / 1000);
  return seconds < 100
    ? `${seconds} s`
    : seconds < 6000
      ? `${Math.round(seconds / 60)} min`
      : `${figure(seconds / 3600, 1)} h`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
