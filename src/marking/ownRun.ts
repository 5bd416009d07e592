// A student's search on a problem of their own choosing. It is watched and counted, and not marked.
import { fail, type Result } from "../common/result";
import { counted } from "../common/words";
import { BOT_LIMITS } from "../games/bot";
import { type Path, readPath } from "./graphs/path";
import { type Allowance, type Attempt, Runner, type Student } from "./harness/attempt";
import { groundOf } from "./harness/ground";
import type { World } from "./harness/world";
import { withStop } from "./subject";
import type { TaskName } from "./tasks";
import { type Choice, readChoice } from "./trees/judge";

const ALLOWANCE: Allowance = { steps: BOT_LIMITS.callSteps, ms: 30_000, expansions: 100_000 };
const MOST_STEPS_KEPT = 5000;
const MOST_LOGS = 200;

/** A path, or `null` for none; in a game, a value and a move. An error says what it did instead, without a subject. */
export type Answer = Result<Path | null | Choice>;

export interface OwnRun {
  /** The first of the states that it expanded, or in a game evaluated. */
  readonly steps: readonly string[];
  /** None if it ran out of budget, memory or stack, which leaves no count. */
  readonly counts?: { readonly expanded: number; readonly generated: number };
  readonly answer: Answer;
  readonly logs: readonly string[];
}

export function answerOf(world: World, { ending, steps }: Attempt): Answer {
  if (ending.kind === "fault") return fail(withStop(ending.deed));
  if (ending.kind === "stopped") return fail(`was stopped after ${counted(steps.length, "step")}.`);
  if (world.kind !== "tree") return readPath(groundOf(world), ending.value, ending.shown);
  return readChoice(world.nodes[0][3].length, ending.value, ending.shown);
}

export async function runOwn(student: Student, task: TaskName, world: World): Promise<OwnRun> {
  const attempt = await new Runner(student, ALLOWANCE).attempt(task, world);
  const { steps, generated, areNotesLost, logs } = attempt;
  return {
    steps: steps.slice(0, MOST_STEPS_KEPT),
    // The built-in searches count the start among the nodes generated.
    counts: areNotesLost ? undefined : { expanded: steps.length, generated: generated + 1 },
    answer: answerOf(world, attempt),
    logs: logs.slice(0, MOST_LOGS),
  };
}
