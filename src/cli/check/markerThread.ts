// A thread that runs one student's code at a time.
import { parentPort } from "node:worker_threads";
import type { BotChoice } from "../../games/bot";
import { Runner } from "../../marking/harness/attempt";
import { CASE_ALLOWANCE, type Failure, loadFailure, markTask } from "../../marking/mark";
import type { Submission } from "../../marking/submission";
import type { TaskName } from "../../marking/tasks";
import { createSandbox } from "../../sandbox/sandbox";
import { interpreters } from "../interpreters";

/** Without a task, it asks which the file defines. */
export interface Question {
  readonly submission: Submission;
  readonly seed: number;
  readonly task?: TaskName;
}

export interface Answer {
  readonly defined?: readonly TaskName[];
  readonly failure?: Failure;
}

const choice: BotChoice = "bot:student";
const post = (message: Answer | "pulse"): void => parentPort?.postMessage(message);

async function answer({ submission, seed, task }: Question): Promise<Answer> {
  const bots = await createSandbox({ [choice]: submission }, { pulse: () => post("pulse"), interpreters });
  const student = { bots, choice, seed };
  if (!task) {
    const defined = new Runner(student, CASE_ALLOWANCE).defined();
    return defined.then(
      (tasks) => ({ defined: tasks }),
      (error) => ({ failure: loadFailure(error) }),
    );
  }
  const marking = markTask(student, task);
  for (;;) {
    const slice = await marking.next();
    if (slice.done) return slice.value;
  }
}

parentPort?.on("message", async (question: Question) => post(await answer(question)));
