import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { bar, clearStatus, showStatus } from "../statusLine";
import { type Answers, answersTo, type Work } from "./answers";

/** This thread looks up from its own queries so often, to print and to see whether it needs help. */
const SLICE_MS = 25;
/** With less than this left to do, the work would be over before another thread was up to speed. */
const SHARE_FROM_MS = 250;
/** Each thread has its own memory for every cell, so together they get no more cells than this. */
const MOST_CELLS_SHARED = 100_000_000;

export interface Tally {
  agreed: number;
  stopped: number;
}

/** Prints the answers in the scenario's order, whichever thread finds them. */
export async function answerScenario(given: Omit<Work, "taken">, jobs?: number): Promise<Tally> {
  const { maze, scenario } = given;
  const work = { ...given, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const total = scenario.starts.length;
  const tally = { agreed: 0, stopped: 0 };
  const early = new Map<number, Answers>();
  let printed = 0;

  const keep = (answers: Answers): unknown => early.set(answers.first, answers);
  function print(): void {
    let text = "";
    for (let next = early.get(printed); next; next = early.get(printed)) {
      early.delete(printed);
      text += next.text;
      tally.agreed += next.agreed;
      tally.stopped += next.stopped;
      printed += next.count;
    }
    clearStatus();
    process.stdout.write(text);
  }

  const helpers: Worker[] = [];
  function share(): void {
    const threads = jobs ?? Math.min(availableParallelism(), Math.floor(MOST_CELLS_SHARED / maze.cells.length));
    while (helpers.length < threads - 1) {
      const helper = new Worker(new URL(/* @vite-ignore */ "bin.cjs", import.meta.url), {
        argv: ["maze"],
        workerData: work,
      });
      helpers.push(helper.on("message", keep));
    }
  }

  const start = performance.now();
  let sliceEnd = start + SLICE_MS;
  for (const answers of answersTo(work)) {
    keep(answers);
    const now = performance.now();
    if (now < sliceEnd) continue;
    sliceEnd = now + SLICE_MS;
    const done = answers.first + answers.count;
    if (((now - start) * (total - done)) / done > SHARE_FROM_MS) share();
    await setImmediate();
    print();
    showStatus(() => `${bar(printed, total)} queries`);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  // A helper that has taken nothing is not waited for.
  for (print(); printed < total; print()) await new Promise((resume) => setTimeout(resume, 1));
  for (const helper of helpers) void helper.terminate();
  return tally;
}
