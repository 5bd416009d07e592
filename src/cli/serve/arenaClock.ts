import { TICKS_PER_SECOND } from "../../games/snake/world";

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Ticks on a fixed grid of time, so that delays do not add up. Ticks missed while the machine slept are skipped. */
export function startClock(tick: () => void): () => void {
  let due = performance.now();
  let timer: NodeJS.Timeout;
  function schedule(): void {
    due = Math.max(due + TICK_MS, performance.now());
    timer = setTimeout(() => {
      tick();
      schedule();
    }, due - performance.now());
  }
  schedule();
  return () => clearTimeout(timer);
}
