// All that a page's state asks of the world. The browser supplies it at start-up, and a test supplies its own.
import type { Staff } from "../../league/run";
import type { Connect } from "../../workers/protocol";

export interface Clock {
  /** In milliseconds, from any origin. */
  now(): number;
  /** Returns what calls it off. */
  after(ms: number, act: () => void): () => void;
  /** The user's own date, as `2026-12-31`. */
  today(): string;
}

/** The browser's storage. Any call may throw. */
export interface KeyValueStore {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export interface HistoryEntry {
  readonly link: string;
  /** None until the page has been there. */
  readonly id?: string;
}

export interface Socket {
  send(text: string): void;
  /** Nothing more is heard of it. */
  close(): void;
}

export interface Platform {
  readonly clock: Clock;
  readonly connect: Connect;
  /** Workers for a league. */
  readonly referees: Pick<Staff, "size" | "hire">;
  /** What all tabs share, and what belongs to this one. */
  readonly local: KeyValueStore;
  readonly session: KeyValueStore;
  readonly history: {
    /** Whether the page began with a reload. */
    readonly isReloaded?: boolean;
    current(): HistoryEntry;
    /** Each says whether the browser took it. Some refuse when they are asked too often. */
    push(entry: HistoryEntry): boolean;
    replace(entry: HistoryEntry): boolean;
  };
  /** `storage` is another tab's write. After `hide` the tab may be closed or reloaded without another word. */
  on(event: "navigate" | "storage" | "hide" | "show", listener: () => void): void;
  /** A seed that is short enough to read out to a class. */
  freshSeed(): number;
  /** Lower-case letters and digits that sort by age. */
  freshId(): string;
  download(name: string, content: string | Uint8Array<ArrayBuffer>, type?: string): void;
  /** `onClose` gets the server's words, if it refused the connection. */
  openSocket(path: string, onMessage: (text: string) => void, onClose: (refusal?: string) => void): Socket;
  isNarrow(): boolean;
}

export function memoryStore(): KeyValueStore {
  const items = new Map<string, string>();
  return {
    keys: () => [...items.keys()],
    get: (key) => items.get(key) ?? null,
    set: (key, text) => void items.set(key, text),
    remove: (key) => void items.delete(key),
  };
}
