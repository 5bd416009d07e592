// A page's state is made from a scope, which knows its stores, jobs and timelines, and so can give it one life cycle.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Result } from "../../common/result";
import type { JobName, ResultOf } from "../../workers/jobs/table";
import { Lane } from "../../workers/lane";
import type { Fields } from "./formats/link";
import type { Shell } from "./shell";
import { createTask, type Task, type TaskOptions } from "./task";
import { createTimeline, type Timeline, type TimelineOptions } from "./timeline";

/** What the router asks of a page's state. */
export interface Page {
  /** Takes on a link's state whole, or changes nothing and says why. A return is to a link that this tab wrote. */
  open(query: string, isReturn: boolean): Result<void>;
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
  task<Name extends JobName>(name: Name, options?: TaskOptions<ResultOf<Name>>): Task<Name>;
  timeline(options: TimelineOptions): Timeline;
  /** Runs after every change while the page is on show. This is where tasks are aimed. */
  derive(follow: () => void): void;
  /** Runs when the page is left, after its jobs and its playback have been stopped. */
  onLeave(stop: () => void): void;
  /** Makes several changes as one, so that nothing is derived from half of them. */
  together<Value>(change: () => Value): Value;
  /** Makes a change that replaces something of the user's, which Back then brings back. */
  replace(change: () => void): void;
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
  const followers: (() => void)[] = [];
  const stoppers: (() => void)[] = [];
  let isOpen = false;
  let isStale = false;
  let depth = 0;

  function together<Value>(change: () => Value): Value {
    depth++;
    try {
      const value = change();
      if (depth > 1 || !isOpen || !isStale) return value;
      while (isStale) {
        isStale = false;
        for (const follow of followers) follow();
      }
      listener.onChange();
      return value;
    } finally {
      depth--;
    }
  }

  function touch(): void {
    together(() => {
      isStale = true;
    });
  }

  function watched<Store extends { subscribe(listener: () => void): unknown }>(store: Store): Store {
    store.subscribe(touch);
    return store;
  }
  watched(shell.library);

  const scope: Scope = {
    shell,
    together,
    store: (initial) => watched(createStore(() => initial)),
    task(name, options = {}) {
      const task = createTask(new Lane(shell.connect, name, options.isMove), shell.library, options);
      stoppers.unshift(task.release);
      return watched(task);
    },
    timeline(options) {
      const timeline = createTimeline(shell.clock, options);
      stoppers.unshift(timeline.pause);
      return watched(timeline);
    },
    derive: (follow) => void followers.push(follow),
    onLeave: (stop) => void stoppers.push(stop),
    // Inside another change, such as the opening of a link, it is part of that one.
    replace: (change) => (depth > 0 ? change() : listener.inNewEntry(() => together(change))),
  };

  return {
    scope,
    enter() {
      isOpen = true;
      touch();
    },
    leave() {
      isOpen = false;
      for (const stop of stoppers) stop();
    },
  };
}
