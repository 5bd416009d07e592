/** A user's words in a message: short, and safe to print on a terminal. */
export function quoted(text: string): string {
  return `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\s/g, " ").replace(/\p{C}/gu, "?")}"`;
}

export function withInfinity(value: number): string {
  return Number.isFinite(value) ? `${value}` : value > 0 ? "∞" : "-∞";
}

/** A, B, … Z, AA, AB, as a spreadsheet names its columns. */
export function letterName(index: number): string {
  return (index >= 26 ? letterName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}
