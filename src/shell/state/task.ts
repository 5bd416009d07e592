// A task runs a job for the input on show, and holds only what became of that input. So no result can describe another
// input, and an earlier result is there again when its input is.
import { createStore, type StoreApi } from "zustand/vanilla";
import { type BotCode, isBotChoice } from "../../games/bot";
import type { InputOf, JobName, ProgressOf, ResultOf } from "../../workers/jobs/table";
import type { Lane } from "../../workers/lane";
import type { Fault } from "../../workers/protocol";
import type { Library } from "./library";

export interface TaskState<Progress, Result> {
  readonly status: "idle" | "running" | "done" | "stopped" | "failed";
  readonly progress?: Progress;
  readonly result?: Result;
  readonly fault?: Fault;
  /** The most of one call's budget that a user's bot has used, from 0 to 1. */
  readonly budgetUsed?: number;
  /** The latest result of any input, for a view that would otherwise flicker while it waits. */
  readonly latest?: Result;
}

export interface TaskOptions<Name extends JobName> {
  /** Selects the job's input, if there is one. Another input, or a change to a chosen bot, releases the job. */
  input(): InputOf<Name> | undefined;
  /** The players that an input chooses. Any that are users' bots take the job to the sandbox. */
  choices?(input: InputOf<Name>): readonly (string | undefined)[];
  /** Code for choices that are not in the library. */
  unsavedBots?(): Readonly<Record<string, BotCode>>;
  /** While this holds, the job runs by itself, once for each input. */
  runsWhen?(): boolean;
  /** The job is one move of a game: users' bots live on to the next, and no ending is remembered. */
  readonly isMove?: boolean;
  /** The job runs a user's rules, so it goes to the sandbox even with no bot. */
  readonly runsUsersRules?: boolean;
  /** How many endings of earlier inputs to keep, where they are large. */
  readonly remembers?: number;
  onDone?(result: ResultOf<Name>): void;
}

interface Controls {
  /** Takes on the current input now, rather than at the end of the batch. */
  refresh(): void;
  /** Runs afresh, at the user's word. */
  start(): void;
  /** Runs unless it has, because a view needs it. */
  ensure(): void;
  stop(): void;
  /** Ends the job at once. What the user started counts as stopped; what a view needed will run again. */
  release(): void;
  /** Forgets what became of this input, and any running bots. */
  reset(): void;
  /** Keeps another input's result from standing in as `latest`. */
  dropLatest(): void;
}

export type AnyTask = Pick<StoreApi<TaskState<unknown, unknown>>, "getState" | "getInitialState" | "subscribe"> &
  Controls;

export interface Task<Name extends JobName> extends StoreApi<TaskState<ProgressOf<Name>, ResultOf<Name>>>, Controls {
  /** Shows the current input as stopped this far, as it was before a reload. */
  showStopped(progress: ProgressOf<Name>): void;
}

const REMEMBERED = 6;
const MISSING_BOT: Fault = { message: "One of the chosen bots is not saved in this browser. Choose another." };

export function createTask<Name extends JobName>(
  lane: Lane<Name>,
  library: Library,
  options: TaskOptions<Name>,
): Task<Name> {
  type State = TaskState<ProgressOf<Name>, ResultOf<Name>>;
  const store = createStore<State>(() => ({ status: "idle" }));
  const get = store.getState;
  const show = (state: State): void => store.setState({ ...state, latest: state.result ?? get().latest }, true);
  const endings = new Map<string, State>();
  let request: { key: string; input: InputOf<Name>; bots: Record<string, BotCode> } | undefined;
  let wasAsked = false;

  function run(): void {
    if (!request) return;
    if (Object.values(request.bots).some((code) => !code)) {
      show({ status: "failed", fault: MISSING_BOT });
      return;
    }
    lane.run(request.input, request.bots, {
      onProgress: (progress) => store.setState({ progress }),
      onEnd(ending) {
        const { progress } = get();
        if (ending.kind === "stopped") show({ status: "stopped", progress });
        else if (ending.kind === "failed") show({ status: "failed", fault: ending.fault, progress });
        else {
          const key = request?.key;
          show({ status: "done", result: ending.result, budgetUsed: ending.budgetUsed });
          if (request?.key === key) options.onDone?.(ending.result);
        }
      },
    });
    show({ status: "running" });
  }

  /** Ends any job, and gives what is left of it. */
  function halted(): State {
    if (get().status !== "running") return get();
    lane.cancel();
    return wasAsked ? { status: "stopped", progress: get().progress } : { status: "idle" };
  }

  function remember(key: string, state: State): void {
    if (options.isMove || state.status === "idle" || state.fault?.isTransient) return;
    endings.set(key, { ...state, latest: undefined });
    for (const old of [...endings.keys()].slice(0, -(options.remembers ?? REMEMBERED))) endings.delete(old);
  }

  function refresh(): void {
    const input = options.input();
    const known: Readonly<Record<string, BotCode>> = { ...library.getState(), ...options.unsavedBots?.() };
    const choices = (input && options.choices?.(input)) ?? [];
    const bots = Object.fromEntries(
      choices.flatMap((choice) => (choice && isBotChoice(choice) ? [[choice, known[choice]]] : [])),
    );
    const next = input && { key: JSON.stringify([input, bots]), input, bots };
    if (next?.key === request?.key) return;
    const ending = next && endings.get(next.key);
    if (next) endings.delete(next.key);
    if (request) remember(request.key, halted());
    request = next;
    show(ending ?? { status: "idle" });
  }

  return {
    ...store,
    refresh,
    showStopped: (progress) => show({ status: "stopped", progress }),
    dropLatest() {
      refresh();
      store.setState({ latest: get().result });
    },
    start() {
      refresh();
      wasAsked = true;
      run();
    },
    ensure() {
      if (get().status !== "idle") return;
      wasAsked = false;
      run();
    },
    stop: () => lane.stop(),
    release() {
      if (get().status === "running") show(halted());
    },
    reset() {
      refresh();
      lane.cancel();
      store.setState({ status: "idle" }, true);
    },
  };
}
