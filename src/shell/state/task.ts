import { create, type StoreApi, type UseBoundStore } from "zustand";
import { type BotCode, isBotChoice } from "../../bots/bot";
import type { InputOf, JobName, ProgressOf, ResultOf } from "../../workers/jobs/table";
import { Lane } from "../../workers/lane";
import type { Fault } from "../../workers/protocol";
import { useLibrary } from "./library";

export interface TaskState<Progress, Result> {
  readonly status: "idle" | "running" | "done" | "stopped" | "failed";
  readonly progress?: Progress;
  readonly result?: Result;
  readonly fault?: Fault;
}

interface RunOptions<Result> {
  /** The players that the input chooses. Any that are users' bots take the job to the sandbox. */
  readonly choices?: readonly (string | undefined)[];
  /** Code for choices that are not in the library. */
  readonly drafts?: Readonly<Record<string, BotCode>>;
  /** Keeps the last result on show meanwhile. */
  readonly keepsResult?: boolean;
  /** Also called when a retry succeeds, which a caller that only awaited would miss. */
  onDone?(result: Result): void;
}

interface Controls {
  stop(): void;
  /** Stops, and forgets all. */
  reset(): void;
  retry(): void;
}

export type AnyTask = UseBoundStore<StoreApi<TaskState<unknown, unknown>>> & Controls;

export type Task<Name extends JobName> = UseBoundStore<StoreApi<TaskState<ProgressOf<Name>, ResultOf<Name>>>> &
  Controls & {
    /** Resolves to whether this request came to a result. */
    run(input: InputOf<Name>, options?: RunOptions<ResultOf<Name>>): Promise<boolean>;
  };

const MISSING_BOT: Fault = { message: "One of the chosen bots is not saved in this browser. Choose another." };

/** A store that follows one kind of worker job. Every page runs its jobs through one of these. */
export function createTask<Name extends JobName>(name: Name, { keepsBots = false } = {}): Task<Name> {
  const lane = new Lane(name, keepsBots);
  const store = create<TaskState<ProgressOf<Name>, ResultOf<Name>>>(() => ({ status: "idle" }));
  let again = (): void => {};

  async function run(input: InputOf<Name>, options: RunOptions<ResultOf<Name>> = {}): Promise<boolean> {
    again = () => void run(input, options);
    const known: Readonly<Record<string, BotCode>> = { ...useLibrary.getState(), ...options.drafts };
    const chosen = (options.choices ?? []).flatMap((choice) => (choice && isBotChoice(choice) ? [choice] : []));
    if (chosen.some((choice) => !known[choice])) {
      lane.cancel();
      store.setState({ status: "failed", fault: MISSING_BOT }, true);
      return false;
    }
    store.setState({ status: "running", result: options.keepsResult ? store.getState().result : undefined }, true);
    const bots = Object.fromEntries(chosen.map((choice) => [choice, known[choice]]));
    const ending = await lane.run(input, bots, (progress) => store.setState({ progress }));
    if (ending?.kind === "stopped") store.setState({ status: "stopped" });
    if (ending?.kind === "failed") store.setState({ status: "failed", fault: ending.fault });
    if (ending?.kind !== "done") return false;
    store.setState({ status: "done", result: ending.result });
    options.onDone?.(ending.result);
    return true;
  }

  function reset(): void {
    lane.cancel();
    store.setState({ status: "idle" }, true);
  }

  return Object.assign(store, { run, reset, stop: () => lane.stop(), retry: () => again() });
}
