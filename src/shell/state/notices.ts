import { create } from "zustand";

export interface Notice {
  /** A new notice replaces the last of its topic. */
  readonly topic: string;
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export const useNotices = create<readonly Notice[]>(() => []);

export function notify(notice: Notice): void {
  useNotices.setState((notices) => [...notices.filter(({ topic }) => topic !== notice.topic), notice], true);
}

export function dismiss(topic: string): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.topic !== topic), true);
}
