// Runs the bot in the editor against what it is meant for.
import type { StoreApi } from "zustand/vanilla";
import type { BotChoice, BotCode } from "../../games/bot";
import type { Chosen } from "../../games/descriptor";
import type { Scope } from "../../shell/state/scope";
import type { AnyTask } from "../../shell/state/task";
import { DRAFT, type TrialInput, type TrialRun, type TrialTasks } from "../../views/gameView";
import { GAME_VIEWS } from "../../views/table";
import type { Draft } from "./draft";

interface TrialSettings {
  /** By game. */
  readonly chosen: Readonly<Record<string, Chosen | undefined>>;
  readonly seed: number;
}

export interface Trials extends StoreApi<TrialSettings> {
  /** That of the kind of bot on show. */
  current(): TrialRun;
  input(): TrialInput;
  /** The last of its tasks that has begun. */
  latest(): AnyTask | undefined;
  /** The code has been edited since the run on show. */
  isStale(): boolean;
  choose(kind: string, chosen: Chosen): void;
  change(change: { chosen?: Chosen; seed?: number }): void;
  run(): void;
}

export function createTrials(scope: Scope, draft: Draft): Trials {
  const store = scope.store<TrialSettings>({ chosen: {}, seed: 1 });
  /** Each bot's code as it was last run. A result stays on show while its bot is edited. */
  const ran = new Map<BotChoice, BotCode>();
  // A starter that has run keeps its result when its first edit saves it.
  scope.onChange(draft.getState, ({ choice, opened }, before) => {
    if (choice && !ran.has(choice) && opened === before.opened && latest()) ran.set(choice, before.code);
  });

  function tried(): BotCode {
    const { code, choice } = draft.getState();
    return (choice && ran.get(choice)) ?? code;
  }

  function input(): TrialInput {
    const code = tried();
    const { chosen, seed } = store.getState();
    const { settings } = GAME_VIEWS[code.kind].trial;
    return {
      code,
      seed,
      chosen: Object.fromEntries(settings.map(({ name, initial }) => [name, chosen[code.kind]?.[name] ?? initial])),
    };
  }

  function tasksFor(kind: string): TrialTasks {
    return (name, inputOf, onDone) =>
      scope.task(name, {
        input: () => (tried().kind === kind ? inputOf(input()) : undefined),
        choices: () => [DRAFT],
        unsavedBots: () => ({ [DRAFT]: tried() }),
        onDone,
      });
  }

  const runs = Object.fromEntries(
    Object.entries(GAME_VIEWS).map(([kind, { trial }]) => [kind, trial.create(tasksFor(kind), scope)]),
  );
  const current = (): TrialRun => runs[draft.getState().code.kind];
  const latest = (): AnyTask | undefined => current().tasks.findLast((task) => task.getState().status !== "idle");

  function choose(kind: string, chosen: Chosen): void {
    store.setState((state) => ({ chosen: { ...state.chosen, [kind]: chosen } }));
  }

  return {
    ...store,
    current,
    input,
    latest,
    choose,
    isStale: () => latest() !== undefined && tried().source !== draft.getState().code.source,
    change: ({ chosen, seed = store.getState().seed }) =>
      scope.undoableIf(latest() !== undefined, () => {
        choose(tried().kind, { ...input().chosen, ...chosen });
        store.setState({ seed });
      }),
    run() {
      scope.batch(() => {
        const { code, choice } = draft.getState();
        if (choice) ran.set(choice, code);
        for (const task of current().tasks) task.reset();
        current().tasks[0].start();
      });
    },
  };
}
