import { BotError, type Bots, isRulesError } from "../games/bot";
import type { Context } from "./jobs/context";
import { type AnyJob, JOBS } from "./jobs/table";
import type { Ending, Request, Signal, WorkerApi } from "./protocol";

/** A busy worker hears no messages, so it comes up for air this often. */
const SLICE_MS = 20;
const REPORT_MS = 150;
const FAULT_LOG_LINES = 200;

/** Drives every job of a worker, several at a time if need be. */
export function createRunner(
  loadBots: (request: Request) => Promise<Bots>,
  post: (signal: Signal) => void,
  askForTables?: Context["askForTables"],
): WorkerApi {
  const running = new Set<number>();

  async function drive(id: number, job: AnyJob): Promise<Ending<unknown>> {
    let reportedAt = -Infinity;
    while (running.has(id)) {
      const until = performance.now() + SLICE_MS;
      let slice = await job.next();
      while (!slice.done && performance.now() < until) slice = await job.next();
      if (slice.done) return { kind: "done", result: slice.value };
      if (performance.now() - reportedAt >= REPORT_MS) {
        reportedAt = performance.now();
        post({ signal: "progress", request: id, progress: slice.value });
      }
      await nextTask();
    }
    return { kind: "stopped" };
  }

  return {
    async run(request) {
      running.add(request.id);
      let lastLogs = (): string[] => [];
      try {
        const bots = withLogTail(await loadBots(request));
        lastLogs = bots.tail;
        const context: Context = { bots, now: () => performance.now(), askForTables };
        const started = await JOBS[request.name](request.input as never, context);
        const ending = isJob(started) ? await drive(request.id, started) : ({ kind: "done", result: started } as const);
        return ending.kind === "done" ? { ...ending, budgetUsed: bots.budgetUsed() } : ending;
      } catch (error) {
        if (error instanceof BotError)
          return { kind: "failed", fault: { message: error.message, line: error.line, logs: lastLogs() } };
        const cause = error instanceof Error ? error.message : String(error);
        if (isRulesError(error)) return { kind: "failed", fault: { message: cause } };
        return { kind: "failed", fault: { message: `The worker could not finish: ${cause}`, isTransient: true } };
      } finally {
        running.delete(request.id);
      }
    },
    stop: (id) => void running.delete(id),
  };
}

/** A job that fails has no result to carry what its bots printed, so the last lines are kept here too. */
function withLogTail(bots: Bots): Bots & { tail(): string[] } {
  let kept: string[] = [];
  function takeLogs(): string[] {
    const lines = bots.takeLogs();
    if (lines.length > 0) kept = kept.concat(lines).slice(-FAULT_LOG_LINES);
    return lines;
  }
  return { ...bots, takeLogs, tail: () => kept.concat(bots.takeLogs()).slice(-FAULT_LOG_LINES) };
}

function isJob(value: object): value is AnyJob {
  return "next" in value;
}

/** Unlike a timer, a message is not held back for 4 ms. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
