// One call of a student's function, and all that was seen of it. Nothing here judges.
import * as v from "valibot";
import { type BotChoice, BotError, type Bots, type Budget, type RunningBot } from "../../games/bot";
import { TASKS, type TaskName } from "../tasks";
import { JAVASCRIPT_HARNESS } from "./javascript";
import { PYTHON_HARNESS } from "./python";
import type { World } from "./world";

/** What was returned, as far as JSON can hold it. Anything else is as the student's language shows it. */
export type Value = null | string | number | { readonly shown: string } | readonly Value[];

export interface Fault {
  readonly kind: "fault";
  /** As in "on line 4, it raised KeyError: 'A'". */
  readonly deed: string;
  readonly line?: number;
  /** It used up its budget or its memory. */
  readonly isRunaway: boolean;
}

export type Ending =
  | { readonly kind: "returned"; readonly value: Value; readonly shown: string }
  /** It took all the steps that it was allowed. */
  | { readonly kind: "stopped" }
  | Fault;

export interface Attempt {
  /** The states that it gave to `successors`, or in a game to `value`. */
  readonly steps: readonly string[];
  /** The successors that it was handed. */
  readonly generated: number;
  readonly hasEstimated: boolean;
  /** Its first misuse of its argument that did it no direct harm, in words. */
  readonly slip?: string;
  /** What it left in its argument's `start`, if that is not what it found there. */
  readonly changedStart?: string;
  /** Its interpreter was lost, and with it all of the above. */
  readonly areNotesLost?: boolean;
  readonly ending: Ending;
  readonly logs: readonly string[];
}

export interface Allowance extends Budget {
  /** Calls of `successors`, or in a game of `value`. */
  readonly expansions: number;
}

/** A student's code in a sandbox. */
export interface Student {
  readonly bots: Bots;
  readonly choice: BotChoice;
  readonly seed: number;
}

const shortText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 200)),
);
const leaf = [v.null(), v.string(), v.number(), v.object({ shown: shortText })];
// The student's code shares an interpreter with the harness, so a reply may be anything.
const NotesSchema = v.object({
  steps: v.array(v.string()),
  generated: v.number(),
  hasEstimated: v.boolean(),
  slip: v.optional(shortText),
  changedStart: v.optional(shortText),
  returned: v.optional(
    v.object({ value: v.union([...leaf, v.array(v.union([...leaf, v.array(v.union(leaf))]))]), shown: shortText }),
  ),
});

const NOTHING_SEEN = { steps: [], generated: 0, hasEstimated: false, areNotesLost: true };
const BROKEN: Fault = { kind: "fault", deed: "changed something that the checks rely on", isRunaway: false };

export function faultOf(error: unknown): Fault {
  if (!(error instanceof BotError)) throw error;
  return { kind: "fault", deed: error.deed ?? error.message, line: error.line, isRunaway: error.isRunaway };
}

/** Calls a student's functions in one interpreter, until it is renewed. */
export class Runner {
  private bot: RunningBot | undefined;

  constructor(
    private readonly student: Student,
    readonly allowance: Allowance,
  ) {}

  /** The next call finds nothing of the earlier ones. */
  renew(): void {
    this.bot = undefined;
  }

  /** The tasks that the file defines. A fault at its top level is thrown. */
  async defined(): Promise<TaskName[]> {
    const names = (await this.started()).ask("defined", TASKS);
    return TASKS.filter((task) => Array.isArray(names) && names.includes(task));
  }

  async attempt(task: TaskName, world: World, expansions = this.allowance.expansions): Promise<Attempt> {
    const { bots, seed } = this.student;
    let reply: unknown;
    let fault: Fault | undefined;
    try {
      reply = (await this.started()).ask("run", task, world, expansions, seed);
    } catch (error) {
      // Code that has replaced JSON's functions gets a reply that cannot be read.
      fault = error instanceof SyntaxError ? BROKEN : faultOf(error);
    }
    const logs = bots.takeLogs();
    const notes = v.safeParse(NotesSchema, fault ? this.notesAfter(fault) : reply);
    if (!notes.success) return { ...NOTHING_SEEN, ending: fault ?? BROKEN, logs };
    const { returned, ...seen } = notes.output;
    return { ...seen, ending: fault ?? (returned ? { kind: "returned", ...returned } : { kind: "stopped" }), logs };
  }

  /** A runaway may take its interpreter with it, so nothing is asked of that. */
  private notesAfter({ isRunaway }: Fault): unknown {
    try {
      if (!isRunaway) return this.bot?.ask("seen");
    } catch {
      // The interpreter has crashed.
    }
    this.renew();
    return undefined;
  }

  private async started(): Promise<RunningBot> {
    if (this.bot) return this.bot;
    const { bots, choice, seed } = this.student;
    await bots.restart(true);
    const sources = { python: PYTHON_HARNESS, javascript: JAVASCRIPT_HARNESS };
    this.bot = bots.start(choice, "run", seed, 0, { sources, budget: this.allowance });
    // What the file prints as it loads belongs to no call.
    bots.takeLogs();
    return this.bot;
  }
}
