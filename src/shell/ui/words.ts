export function figure(value: number, decimals = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${figure(ms, ms < 10 ? 1 : 0)} ms` : `${figure(ms / 1000, 1)} s`;
}

export function bytes(size: number): string {
  if (size < 1000) return `${figure(size)} B`;
  return size < 1e6 ? `${figure(size / 1e3, 1)} kB` : `${figure(size / 1e6, 1)} MB`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
