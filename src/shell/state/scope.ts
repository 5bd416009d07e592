// A page's state is made from a scope, which knows its stores, jobs and timelines, and so can give it one life cycle.
import { subscribeWithSelector } from "zustand/middleware";
import { createStore, type StoreApi } from "zustand/vanilla";
import { shallow } from "zustand/vanilla/shallow";
import type { Result } from "../../common/result";
import type { JobName } from "../../workers/jobs/table";
import { Lane } from "../../workers/lane";
import type { Fields } from "./formats/link";
import type { Shell } from "./shell";
import { createTask, type Task, type TaskOptions } from "./task";
import { createTimeline, type Timeline, type TimelineOptions } from "./timeline";

/** What the router asks of a page's state. */
export interface Page {
  /** Takes on a link's state whole, or changes nothing and says why. A return is to a link that this tab wrote. */
  open(query: string, isReturn: boolean): Result<void>;
  /** Stores whatever is too long for an address. It is called before the fields are read, so that they can point to it. */
  save?(purpose: "address" | "sharing"): void;
  /** Comes to what the page's card on the home page promises, from whatever view it was left in. */
  showMainView?(): void;
  fields(): Fields;
  /** What to share, where that is not the address. */
  sharedFields?(): Fields;
  /** Saves what is on show as a file, for when it is too large for a link. */
  saveAsFile?(): void;
  /** True while the address only points to something in this browser's storage. */
  needsFile?(): boolean;
  /** True while the state changes too fast, and is too large, to be worth writing to the address. */
  isRestless?(): boolean;
  /** The tab may be about to reload: the last moment to put something in the drafts. */
  onHide?(): void;
}

export interface Scope {
  readonly shell: Shell;
  store<State>(initial: State): StoreApi<State>;
  task<Name extends JobName>(name: Name, options: TaskOptions<Name>): Task<Name>;
  /** With `length`, the timeline follows a job's result. No length means that there is no result yet. */
  timeline(options: TimelineOptions & { length?(): number | undefined }): Timeline;
  /**
   * Reacts when the page comes on show, and whenever the selected value changes, by zustand's `shallow`. If `react`
   * returns a function, that is called before the next reaction and when the page is left, as with React's effects.
   */
  watch<Value>(select: () => Value, react: (value: Value) => unknown): void;
  /** Reacts only to changes made while the page is on show, and so not to the opening of a link. */
  onChange<Value>(select: () => Value, react: (value: Value, before: Value) => void): void;
  /** Runs when the page is left, after its jobs and its playback have been stopped. */
  onLeave(stop: () => void): void;
  /** Makes several changes as one, so that nothing reacts to half of them. */
  batch<Value>(change: () => Value): Value;
  /** A batch that replaces something of the user's, which Back then brings back. */
  undoable(change: () => void): void;
  undoableIf(losesSomething: boolean, change: () => void): void;
}

export interface Lifetime {
  readonly scope: Scope;
  enter(): void;
  leave(): void;
}

interface Listener {
  onChange(): void;
  /** Puts the change in an entry of its own in the tab's history. */
  inNewEntry(change: () => void): void;
}

export function createScope(shell: Shell, listener: Listener): Lifetime {
  /** Counts the batches that changed any of the page's stores, so that one selector can read several of them. */
  const revision = createStore(subscribeWithSelector(() => 0));
  /** Each subscribes to `revision`, and returns what unsubscribes. */
  const reactions: (() => () => void)[] = [];
  /** These start the jobs that are due and fit timelines to results, once all reactions have had their say. */
  const lastSteps: (() => void)[] = [listener.onChange];
  const stoppers: (() => void)[] = [];
  const subscriptions: (() => void)[] = [];
  let hasChanged = false;
  let depth = 0;

  function batch<Value>(change: () => Value): Value {
    depth++;
    try {
      return change();
    } finally {
      depth--;
      if (depth === 0 && hasChanged) {
        hasChanged = false;
        revision.setState((count) => count + 1);
      }
    }
  }

  function noteChange(): void {
    batch(() => {
      hasChanged = true;
    });
  }

  function observed<Store extends { subscribe(listener: () => void): unknown }>(store: Store): Store {
    store.subscribe(noteChange);
    return store;
  }
  observed(shell.library);

  function subscribe<Value>(select: () => Value, react: (value: Value, before: Value) => void): () => void {
    return revision.subscribe(select, (value, before) => batch(() => react(value, before)), { equalityFn: shallow });
  }

  function watch<Value>(select: () => Value, react: (value: Value) => unknown): void {
    reactions.push(() => {
      let cleanUp: unknown;
      const endReaction = (): void => void (typeof cleanUp === "function" && cleanUp());
      const unsubscribe = subscribe(select, (value) => {
        endReaction();
        cleanUp = react(value);
      });
      cleanUp = react(select());
      return () => {
        unsubscribe();
        endReaction();
      };
    });
  }

  function undoableIf(losesSomething: boolean, change: () => void): void {
    // Inside another change, such as the opening of a link, it is part of that one.
    if (losesSomething && depth === 0) listener.inNewEntry(() => batch(change));
    else batch(change);
  }

  const scope: Scope = {
    shell,
    batch,
    watch,
    undoableIf,
    undoable: (change) => undoableIf(true, change),
    onChange: (select, react) => void reactions.push(() => subscribe(select, react)),
    onLeave: (stop) => void stoppers.push(stop),
    store: (initial) => observed(createStore(() => initial)),
    task(name, options) {
      const task = createTask(
        new Lane(shell.connect, name, options.isMove, options.runsUsersRules),
        shell.library,
        options,
      );
      watch(() => ({ ...options.input(), ...shell.library.getState(), ...options.unsavedBots?.() }), task.refresh);
      lastSteps.push(() => options.runsWhen?.() && task.ensure());
      stoppers.unshift(task.release);
      return observed(task);
    },
    timeline({ length, ...options }) {
      const timeline = createTimeline(shell.clock, options);
      if (length) lastSteps.push(() => timeline.fit(length()));
      stoppers.unshift(timeline.pause);
      return observed(timeline);
    },
  };

  return {
    scope,
    enter() {
      batch(() => {
        for (const start of reactions) subscriptions.push(start());
        for (const step of lastSteps) subscriptions.push(revision.subscribe(() => batch(step)));
        noteChange();
      });
    },
    leave() {
      batch(() => {
        for (const stop of [...subscriptions.splice(0), ...stoppers]) stop();
      });
    },
  };
}
