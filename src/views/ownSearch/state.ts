// Runs a search that the student has saved on whatever a page has on show. A page gives it a task and a `World`, puts
// `OwnSearchSection` in its panel, and keeps `field` in its link.
import * as v from "valibot";
import type { StoreApi } from "zustand/vanilla";
import type { BotChoice, BotCode } from "../../games/bot";
import { choiceField } from "../../games/choice";
import { defines } from "../../league/handIns/roles";
import type { World } from "../../marking/harness/world";
import { isTask, SEARCH_KIND, type TaskName } from "../../marking/tasks";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";

export const ownSearchField = v.optional(choiceField<never>([]));

export interface OwnSearchOptions {
  /** The built-in algorithm on show, by its name. */
  algorithm(): string;
  /** The same object for as long as it is the same problem. None, while the student's code is not to run. */
  world(): World | undefined;
}

export interface OwnSearch extends StoreApi<{ readonly choice?: BotChoice }> {
  readonly run: Task<"runOwnSearch">;
  /** None if the algorithm on show is not one that students are set. */
  task(): TaskName | undefined;
  /** The chosen code, if it has a function for the task. */
  field(): BotChoice | undefined;
  /** Whether it runs on what is on show. */
  isOn(): boolean;
  choose(choice?: BotChoice): void;
}

export function solves(code: BotCode | undefined, task: TaskName): boolean {
  return code?.kind === SEARCH_KIND && defines(code, task);
}

export function createOwnSearch(scope: Scope, { algorithm, world }: OwnSearchOptions): OwnSearch {
  const store = scope.store<{ readonly choice?: BotChoice }>({});

  function task(): TaskName | undefined {
    const name = algorithm();
    return isTask(name) ? name : undefined;
  }

  function field(): BotChoice | undefined {
    const [{ choice }, name] = [store.getState(), task()];
    return choice && name && solves(scope.shell.library.getState()[choice], name) ? choice : undefined;
  }

  function input(): { choice: BotChoice; task: TaskName; world: World } | undefined {
    const [choice, name] = [field(), task()];
    const shown = choice && world();
    return shown && name && { choice, task: name, world: shown };
  }

  const isOn = (): boolean => input() !== undefined;
  const run = scope.task("runOwnSearch", { input, choices: ({ choice }) => [choice], runsWhen: isOn });
  return { ...store, run, task, field, isOn, choose: (choice) => scope.undoable(() => store.setState({ choice })) };
}
