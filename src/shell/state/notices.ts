import { createStore, type StoreApi } from "zustand/vanilla";

interface NoticeAction {
  readonly label: string;
  run(): void;
}

export interface Notice {
  /** A new notice replaces the last of its topic. */
  readonly topic: string;
  readonly text: string;
  readonly action?: NoticeAction;
  readonly otherAction?: NoticeAction;
}

/** A notice on one of these is about what was on show, and goes when something else is. */
export const PASSING_TOPICS = ["link", "file", "share"];

export interface Notices extends StoreApi<readonly Notice[]> {
  notify(notice: Notice): void;
  dismiss(topic: string): void;
}

export function createNotices(): Notices {
  const store = createStore<readonly Notice[]>(() => []);
  const without = (topic: string): Notice[] => store.getState().filter((notice) => notice.topic !== topic);
  return {
    ...store,
    notify: (notice) => store.setState([...without(notice.topic), notice], true),
    dismiss: (topic) => store.setState(without(topic), true),
  };
}
