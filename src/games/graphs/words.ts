/** A user's words in a message: short, and safe to print on a terminal. */
export function quoted(text: string): string {
  return `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\s/g, " ").replace(/\p{C}/gu, "?")}"`;
}

export function figure(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "A, B and C". A long list is cut short. */
export function listed(items: readonly (string | number)[]): string {
  const shown = items.length > 8 ? [...items.slice(0, 6), `${figure(items.length - 6)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function withInfinity(value: number): string {
  return Number.isFinite(value) ? `${value}` : value > 0 ? "∞" : "-∞";
}

/** A, B, … Z, AA, AB, as a spreadsheet names its columns. */
export function letterName(index: number): string {
  return (index >= 26 ? letterName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}
