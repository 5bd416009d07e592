import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Answer } from "../../games/puzzle/answer";
import type { SolveProgress } from "../../games/puzzle/solve";
import { answer, msSince, type Question, type Solver } from "./answer";
import { solveTogether } from "./together";

/** How far the work may run ahead of a slow board, which bounds the answers that wait to be printed. */
const MAX_AHEAD = 1000;

/** Less work than this would end before a second thread could start. */
const SHARE_FROM = { boards: 10, nodes: 500_000 };

export interface Batch<Item extends Question> {
  readonly questions: Iterator<Item>;
  readonly count: number;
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

  let helper: Worker | undefined;
  let shared: Promise<unknown> | undefined;
  /** The second thread, once it has run out of boards. */
  let idle: Solver | undefined;

  function share(): void {
    if (helper || !batch.mayShare || availableParallelism() === 1) return;
    const thread = new Worker(new URL(/* @vite-ignore */ "bin.cjs", import.meta.url), { argv: ["solve"] });
    helper = thread;
    // It gets no question until it is ready, so that the batch never waits for it to start.
    thread.once("message", () => {
      const solveThere = solverOn(thread);
      // Two questions at a time keep the helper busy while this thread is in a slice of its own.
      shared = Promise.all([work(solveThere), work(solveThere)]).then(() => (idle = solveThere));
    });
  }

  async function solveHere(question: Item): Promise<Answer> {
    const start = process.uptime();
    const job = answer(question);
    let passStart = { bound: 0, nodes: 0 };
    for (;;) {
      await setImmediate();
      const { done, value } = job.next();
      if (done) return value;
      batch.onProgress(question, value);
      if (value.stage !== "tuned") continue;
      if (value.bound > passStart.bound) passStart = value;
      if (value.nodes < SHARE_FROM.nodes) continue;
      share();
      // Parts begin the pass afresh, which pays only while it is young. A node limit needs one count.
      if (!idle || value.nodes > 2 * passStart.nodes || question.maxNodes) continue;
      const found = await solveTogether(question, value, [solveQuietly, idle, idle], (counts) =>
        batch.onProgress(question, { ...counts, stage: "tuned" }),
      );
      return { ...found, ms: msSince(start) };
    }
  }

  if (batch.count >= SHARE_FROM.boards) share();
  try {
    await work(solveHere);
    await shared;
    await printed;
  } finally {
    await helper?.terminate();
  }
}

async function solveQuietly(question: Question): Promise<Answer> {
  const job = answer(question);
  for (;;) {
    await setImmediate();
    const { done, value } = job.next();
    if (done) return value;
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
