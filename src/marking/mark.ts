// Marks one function: runs it on every case, and makes the first that fails as small as it will go.
import { printable } from "../common/text";
import { counted } from "../common/words";
import { graphSubject } from "./graphs/subject";
import { type Allowance, type Attempt, faultOf, Runner, type Student } from "./harness/attempt";
import { type Breach, type Subject, sentences, withStop } from "./subject";
import { isGraphTask, type TaskName } from "./tasks";
import { treeSubject } from "./trees/subject";

/** A plain solution takes about a thousandth of these steps on the largest case. The clock is for slow built-in functions. */
export const CASE_ALLOWANCE: Allowance = { steps: 10_000_000, ms: 3000, expansions: 2000 };
/** A loop that never ends is shrunk under this, and then confirmed under the whole. */
const HASTY_ALLOWANCE: Allowance = { ...CASE_ALLOWANCE, steps: 50_000 };
/** Shrinking can come to rest on a case that is not plain. It then starts again from other failing ones. */
const MOST_SHRUNK = 8;
const MOST_EARLIER_TRIED = 10;
const MOST_LOGS = 100;

export interface Failure {
  /** What went wrong, without a subject: "returned None, but …" */
  readonly reason: string;
  /** In the student's own file. */
  readonly line?: number;
  readonly example?: Example;
}

export interface Example {
  /** In the notation that `plyground search` reads. */
  readonly text: string;
  readonly attempt: Attempt;
  readonly soundSteps: number;
}

export interface Mark {
  readonly task: TaskName;
  readonly failure?: Failure;
}

/** A case that fails in a new interpreter, once the `earlier` ones have been run there. */
interface Found<Case> extends Breach {
  readonly failing: Case;
  readonly earlier: readonly Case[];
  readonly attempt: Attempt;
}

type Test<Case> = (each: Case) => Promise<Found<Case> | undefined>;

const isRunaway = ({ ending }: Attempt): boolean => ending.kind === "fault" && ending.isRunaway;

/** A thread marks a whole class with one seed, so it keeps the latest cases of each task. */
const latestCases = new Map<TaskName, { readonly seed: number; readonly cases: readonly unknown[] }>();

function casesOf<Case>(task: TaskName, subject: Subject<Case>, seed: number): readonly Case[] {
  if (latestCases.get(task)?.seed !== seed) latestCases.set(task, { seed, cases: subject.cases(seed) });
  return latestCases.get(task)?.cases as readonly Case[];
}

class Marker<Case> {
  private readonly runner: Runner;

  constructor(
    private readonly student: Student,
    private readonly task: TaskName,
    private readonly subject: Subject<Case>,
  ) {
    this.runner = new Runner(student, CASE_ALLOWANCE);
  }

  /** Yields how many cases have passed. */
  async *firstFailure(): AsyncGenerator<number, Failure | undefined> {
    try {
      if (!(await this.runner.defined()).includes(this.task))
        return { reason: `there is no function named ${this.task}.` };
    } catch (error) {
      return loadFailure(error);
    }
    const cases = casesOf(this.task, this.subject, this.student.seed);
    const shrunk: Found<Case>[] = [];
    for (const [at, each] of cases.entries()) {
      if (shrunk.length === 0) yield at;
      const first = await this.test(each);
      const found = first && (await this.isolate(first, cases.slice(0, at)));
      if (!found) continue;
      const isPlain = this.subject.isPlain(found.failing) && found.earlier.every((other) => other === found.failing);
      if (isPlain) return this.explain(found);
      if (shrunk.push(found) === MOST_SHRUNK || isRunaway(found.attempt)) break;
    }
    const lengthOf = ({ failing }: Found<Case>): number => this.subject.write(failing).length;
    const [shortest] = shrunk.sort((a, b) => lengthOf(a) - lengthOf(b));
    return shortest && this.explain(shortest);
  }

  /** In the interpreter as earlier calls have left it. */
  private async test(failing: Case, runner = this.runner): Promise<Found<Case> | undefined> {
    const attempt = await runner.attempt(this.task, this.subject.worldOf(failing));
    const breach = this.subject.judge(failing, attempt) ?? changeOfArgument(attempt);
    return breach && { ...breach, failing, earlier: [], attempt };
  }

  private async testAfresh(failing: Case, earlier: readonly Case[] = []): Promise<Found<Case> | undefined> {
    this.runner.renew();
    for (const each of earlier) await this.runner.attempt(this.task, this.subject.worldOf(each));
    const found = await this.test(failing);
    return found && { ...found, earlier };
  }

  private async shrink(found: Found<Case>, test: Test<Case>): Promise<Found<Case>> {
    const tried = new Set<string>();
    for (let smallest = found; ; ) {
      const before = smallest;
      for (const simpler of this.subject.simpler(smallest.failing)) {
        const text = this.subject.write(simpler);
        if (tried.has(text)) continue;
        tried.add(text);
        smallest = (await test(simpler)) ?? smallest;
        if (smallest !== before) break;
      }
      if (smallest === before) return smallest;
    }
  }

  /** Finds what it takes to see a failure again in a new interpreter, and shrinks that. One that never recurs is let go. */
  private async isolate(first: Found<Case>, before: readonly Case[]): Promise<Found<Case> | undefined> {
    // A new interpreter for each try is slow, and seldom makes a difference.
    const runner = isRunaway(first.attempt) ? new Runner(this.student, HASTY_ALLOWANCE) : this.runner;
    const hasty = await this.shrink(first, (each) => this.test(each, runner));
    const confirmed = await this.testAfresh(hasty.failing);
    if (confirmed) return confirmed;

    const histories: ((failing: Case) => readonly Case[])[] = [
      () => [],
      (failing) => [failing],
      ...before.slice(-MOST_EARLIER_TRIED).map((earlier) => () => [earlier]),
      () => before,
    ];
    for (const historyOf of histories) {
      const test: Test<Case> = (each) => this.testAfresh(each, historyOf(each));
      const found = await test(first.failing);
      if (!found) continue;
      const smallest = await this.shrink(found, test);
      return (smallest.earlier.length > 0 && (await this.testAfresh(smallest.failing))) || smallest;
    }
    return undefined;
  }

  /** For a call that left no notes: it is run again, and stopped one step later each time, until it is lost again. */
  private async recoverSteps({ failing, earlier }: Found<Case>): Promise<readonly string[]> {
    if (earlier.length > 0) return [];
    const runner = new Runner(this.student, HASTY_ALLOWANCE);
    const world = this.subject.worldOf(failing);
    let steps: readonly string[] = [];
    for (let most = 1; most <= 30; most++) {
      runner.renew();
      const attempt = await runner.attempt(this.task, world, most);
      if (attempt.ending.kind !== "stopped") break;
      ({ steps } = attempt);
    }
    return steps;
  }

  private async explain(found: Found<Case>): Promise<Failure> {
    const { failing, earlier } = found;
    const steps = found.attempt.areNotesLost ? await this.recoverSteps(found) : found.attempt.steps;
    const attempt = { ...found.attempt, steps, logs: found.attempt.logs.slice(0, MOST_LOGS) };
    const { reason, soundSteps } = this.subject.judge(failing, attempt) ?? found;
    const isNoisy = isRunaway(attempt) && found.attempt.logs.length > MOST_LOGS;
    const calls =
      earlier[0] === failing
        ? "an earlier call on the same case"
        : earlier.length > 1
          ? counted(earlier.length, "earlier call")
          : "an earlier call on another case";
    return {
      reason: printable(
        sentences(
          reason,
          attempt.slip && `It ${attempt.slip}.`,
          isNoisy && `It printed more than ${MOST_LOGS} lines, and printing spends budget too.`,
          earlier.length > 0 &&
            `It passes this case on a first call, and fails it only after ${calls}. Something is kept between calls, such as a global variable or a default argument.`,
        ).replaceAll("\n", " "),
      ),
      line: attempt.ending.kind === "fault" ? attempt.ending.line : undefined,
      example: { text: this.subject.write(failing), attempt, soundSteps },
    };
  }
}

function changeOfArgument({ changedStart, steps }: Attempt): Breach | undefined {
  if (changedStart === undefined) return undefined;
  return {
    reason: `changed its argument: it left start set to ${changedStart}, so a second search of it would begin there.`,
    soundSteps: steps.length,
  };
}

export function loadFailure(error: unknown): Failure {
  const { deed, line } = faultOf(error);
  return { reason: printable(`the file does not load: ${withStop(deed)}`.replaceAll("\n", " ")), line };
}

/** Yields how many cases have passed. All of one function's calls share an interpreter, which no other function has used. */
export async function* markTask(student: Student, task: TaskName): AsyncGenerator<number, Mark> {
  const marker = isGraphTask(task)
    ? new Marker(student, task, graphSubject(task))
    : new Marker(student, task, treeSubject(task));
  return { task, failure: yield* marker.firstFailure() };
}
