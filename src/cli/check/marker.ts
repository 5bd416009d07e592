import type { Worker } from "node:worker_threads";
import type { Mark } from "../../marking/mark";
import { fileFor, type Report, type Submission, tasksWrittenIn } from "../../marking/submission";
import { TASKS, type TaskName } from "../../marking/tasks";
import { STUCK, startWatchdog } from "../../sandbox/watchdog";
import { startBotThread } from "../botThread";
import type { Answer, Question } from "./markerThread";

const NO_TASK = `it defines none of ${TASKS.join(", ")}.`;

/** Marks one submission at a time on a thread, which it replaces if a student's code hangs it. */
export class ThreadMarker {
  private thread: Worker | undefined;
  private watchdog: ReturnType<typeof startWatchdog> | undefined;

  constructor(private readonly seed: number) {}

  async mark(submission: Submission, wanted?: readonly TaskName[]): Promise<Report> {
    const { seed } = this;
    const { defined, failure } = await this.ask({ submission, seed });
    const isInOtherFile = (task: TaskName): boolean => fileFor(task, submission) !== submission;
    const written = defined ?? tasksWrittenIn(submission);
    const tasks = TASKS.filter((task) =>
      wanted ? wanted.includes(task) : written.includes(task) || isInOtherFile(task),
    );
    if (tasks.length === 0) return { submission, marks: [], failure: failure ?? { reason: NO_TASK } };
    const marks: Mark[] = [];
    for (const task of tasks) {
      const known = !isInOtherFile(task) && failure;
      const answer = known ? { failure } : await this.ask({ submission: fileFor(task, submission), seed, task });
      marks.push({ task, failure: answer.failure });
    }
    return { submission, marks };
  }

  /** A question that is open is never answered. */
  dismiss(): void {
    this.rest();
    void this.thread?.removeAllListeners("message").terminate();
    this.thread = undefined;
  }

  private rest(): void {
    this.watchdog?.stop();
    this.watchdog = undefined;
  }

  private ask(question: Question): Promise<Answer> {
    this.thread ??= startBotThread(new URL(/* @vite-ignore */ "markerThread.js", import.meta.url), undefined);
    const { thread } = this;
    return new Promise<Answer>((resolve, reject) => {
      const giveUp = (): void => {
        this.dismiss();
        resolve({ failure: { reason: STUCK } });
      };
      thread.removeAllListeners("message").removeAllListeners("error").on("error", reject);
      thread.on("message", (message: Answer | "pulse") => {
        if (message !== "pulse") return resolve(message);
        // The time that a busy machine takes to start the thread is not the student's.
        this.watchdog ??= startWatchdog(giveUp);
        this.watchdog.feed();
      });
      thread.postMessage(question);
    }).finally(() => this.rest());
  }
}
