import type { Job } from "../search/job";
import type { Stoppable } from "./types";

/** Every host has it, but the language's own types leave it out. */
declare function setTimeout(act: () => void, ms: number): unknown;

const PAUSE_EVERY_MS = 20;

/** Runs a job, and lets the caller's other work go on meanwhile. It gives no value if it is stopped. */
export async function runAside<Result>(
  job: Job<unknown, Result>,
  { shouldStop }: Stoppable,
): Promise<Result | undefined> {
  for (let pausedAt = Date.now(); !shouldStop?.(); ) {
    const slice = job.next();
    if (slice.done) return slice.value;
    if (Date.now() - pausedAt < PAUSE_EVERY_MS) continue;
    await new Promise<void>((resume) => setTimeout(resume, 0));
    pausedAt = Date.now();
  }
  return undefined;
}
