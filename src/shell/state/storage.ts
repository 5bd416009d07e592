// The browser's storage, which may be blocked, full, damaged, or written by another tab or a newer release.

import { fail, ok, type Result } from "../../common/result";
import { type Format, makeDocument, parseDocument } from "../../common/stored/document";
import type { Notices } from "./notices";
import type { Platform } from "./platform";

export interface Storage {
  keys(prefix: string): string[];
  /** What cannot be read is reported and kept: newer data where it is, damaged data under another key. */
  load<Value>(key: string, format: Format<Value>): Value | undefined;
  save<Value extends object>(key: string, format: Format<Value>, value: Value): Result<void>;
  /** Tells the user that a document is not saved, or takes that back once it is. A page's own notice on the topic replaces it. */
  report(topic: string, saved: Result<void>): void;
  remove(key: string): void;
  /** Another tab has written. */
  onChange(listener: () => void): void;
}

export function unlessBlocked<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export function createStorage({ local, freshId, download, on }: Platform, notices: Notices): Storage {
  const textAt = (key: string): string | undefined => unlessBlocked(() => local.get(key)) ?? undefined;

  function setAside(key: string, text: string): true {
    local.set(`plyground.damaged.${freshId()}.${key}`, text);
    local.remove(key);
    return true;
  }

  function load<Value>(key: string, format: Format<Value>): Value | undefined {
    const text = textAt(key);
    if (text === undefined) return undefined;
    const parsed = parseDocument(format, text);
    if (parsed.ok) return parsed.value;
    const isSetAside = !parsed.isNewer && unlessBlocked(() => setAside(key, text));
    const kept = isSetAside ? "It has been set aside, not deleted." : "It is left as it is.";
    const action = { label: "Download it", run: () => download(`${key}.txt`, text) };
    notices.notify({ topic: key, text: `Saved data (${key}) cannot be opened: ${parsed.error} ${kept}`, action });
    return undefined;
  }

  return {
    keys: (prefix) => (unlessBlocked(local.keys) ?? []).filter((key) => key.startsWith(prefix)),
    load,
    save(key, format, value) {
      if (!load(key, format) && textAt(key) !== undefined)
        return fail("its place holds data that this release cannot read");
      try {
        return ok(local.set(key, makeDocument(format, value)));
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        return fail(`the browser's storage is ${isFull ? "full" : "blocked"}`);
      }
    },
    report(topic, saved) {
      if (saved.ok) notices.dismiss(topic);
      else
        notices.notify({
          topic,
          text: `Your latest record or setting is not saved: ${saved.error}. It lasts until this tab is closed or reloaded.`,
        });
    },
    remove: (key) => unlessBlocked(() => local.remove(key)),
    onChange: (listener) => on("storage", listener),
  };
}
