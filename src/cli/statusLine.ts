const REDRAW_MS = 100;
const BAR_WIDTH = 24;

let drawnAt = 0;
let isShown = false;

/** Shows progress on one line of standard error, if that is a terminal. */
export function showStatus(text: () => string): void {
  if (!process.stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
  drawnAt = performance.now();
  isShown = true;
  process.stderr.write(`\r${text().slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

/** Redraws the line until the function that it returns is called. `onTick` runs whether or not there is a terminal. */
export function keepStatus(text: () => string, onTick?: () => void): () => void {
  const timer = setInterval(() => {
    onTick?.();
    showStatus(text);
  }, 2 * REDRAW_MS);
  return () => {
    clearInterval(timer);
    clearStatus();
  };
}

export function clearStatus(): void {
  if (isShown) process.stderr.write("\r\x1b[K");
  isShown = false;
}

export function warn(text: string): void {
  clearStatus();
  process.stderr.write(`${text}\n`);
}

export function bar(done: number, total: number): string {
  const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * done) / total));
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`;
}
