// Runs the bot in the editor against what it is meant for.
import type { StoreApi } from "zustand/vanilla";
import type { BotChoice, BotCode } from "../../games/bot";
import { type Chosen, fileSettingOf } from "../../games/descriptor";
import { gameNamed } from "../../games/table";
import type { Scope } from "../../shell/state/scope";
import type { AnyTask } from "../../shell/state/task";
import type { Draft } from "../../views/code/draft";
import { DRAFT, type TrialInput, type TrialRun, type TrialTasks } from "../../views/gameView";
import { GAME_VIEWS } from "../../views/table";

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
  /** Takes on a rules file, and opens a bot in its language. */
  chooseRules(setting: string, value: string): void;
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
    const { trial, rules } = GAME_VIEWS[code.kind];
    const own = chosen[code.kind] ?? {};
    const values = trial.settings.map(({ name, initial }) => [name, own[name] ?? initial]);
    const file = fileSettingOf(gameNamed(code.kind));
    if (file && rules) values.push([file.name, rules.valueFor(own[file.name], code.language)]);
    return { code, seed, chosen: Object.fromEntries(values) };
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
    chooseRules: (setting, value) =>
      scope.undoable(() => {
        const { kind, language = "javascript" } = draft.getState().code;
        const wanted = GAME_VIEWS[kind].rules?.languageOf(value) ?? language;
        choose(kind, { ...input().chosen, [setting]: value });
        if (wanted !== language) draft.chooseLanguage(wanted);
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
