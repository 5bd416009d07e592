import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { SolveProgress } from "../../games/puzzle/solve";
import { type Answer, answer, type Question } from "./answer";

/** How far the work may run ahead of a slow board, which bounds the answers that wait to be printed. */
const MAX_AHEAD = 1000;

/** A batch that ends sooner is spared the start of a thread. */
const HELPER_AFTER_MS = 10;

type Solver = (question: Question) => Promise<Answer>;

export interface Batch<Item extends Question> {
  readonly questions: Iterator<Item>;
  readonly mayShare: boolean;
  onProgress(question: Item, progress: SolveProgress): void;
  /** Called in the order of the questions. */
  onAnswer(question: Item, answer: Answer): void;
}

export async function answerAll<Item extends Question>(batch: Batch<Item>): Promise<void> {
  let printed: Promise<void> = Promise.resolve();
  let ahead = 0;

  async function work(solve: (question: Item) => Promise<Answer>): Promise<void> {
    for (let next = batch.questions.next(); !next.done; next = batch.questions.next()) {
      const question = next.value;
      const answered = solve(question);
      ahead++;
      printed = Promise.all([answered, printed]).then(([found]) => {
        ahead--;
        batch.onAnswer(question, found);
      });
      await (ahead < MAX_AHEAD ? answered : printed);
      if (process.stdout.writableNeedDrain) await new Promise((resume) => process.stdout.once("drain", resume));
    }
  }

  async function solveHere(question: Item): Promise<Answer> {
    const job = answer(question);
    for (;;) {
      await setImmediate();
      const slice = job.next();
      if (slice.done) return slice.value;
      batch.onProgress(question, slice.value);
    }
  }

  let helper: Worker | undefined;
  let shared: Promise<unknown> | undefined;
  function share(): void {
    const thread = new Worker(new URL(/* @vite-ignore */ "bin.cjs", import.meta.url), { argv: ["solve"] });
    helper = thread;
    // It gets no question until it is ready, so that the batch never waits for it to start.
    thread.once("message", () => {
      const solveThere = solverOn(thread);
      // Two questions at a time keep the helper busy while this thread is in a slice of its own.
      shared = Promise.all([work(solveThere), work(solveThere)]);
    });
  }

  const timer = batch.mayShare && availableParallelism() > 1 ? setTimeout(share, HELPER_AFTER_MS) : undefined;
  try {
    await work(solveHere);
    await shared;
    await printed;
  } finally {
    clearTimeout(timer);
    await helper?.terminate();
  }
}

function solverOn(helper: Worker): Solver {
  const waiting: ((answer: Answer) => void)[] = [];
  helper.on("message", (found: Answer) => waiting.shift()?.(found));
  return (question) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      helper.postMessage(question);
    });
}
