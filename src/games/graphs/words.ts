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

/** An average as a student would write it. */
export function rounded(value: number): number {
  return Math.abs(value) < 1e-3 ? Number(value.toPrecision(4)) : Number(value.toFixed(4));
}

/** A probability: a short decimal if it is one, or else a simple fraction if it is that. */
export function makeOdds(odds: number): string {
  if (Number(odds.toFixed(4)) === odds) return `${odds}`;
  for (let parts = 2; parts <= 1000; parts++) {
    if (Math.abs(odds * parts - Math.round(odds * parts)) < 1e-12) return `${Math.round(odds * parts)}/${parts}`;
  }
  return `${odds}`;
}
