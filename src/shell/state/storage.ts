// The browser's storage, which may be blocked, full, damaged, or written by another tab or a newer release.

import { type Format, makeDocument, parseDocument } from "../../bots/files/document";
import { fail, ok, type Result } from "../../games/result";
import { download } from "./files";
import { notify } from "./notices";

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What cannot be read is reported and kept: newer data where it is, damaged data under another key. */
export function load<Value>(key: string, format: Format<Value>): Value | undefined {
  const text = storedText(key);
  if (text === null) return undefined;
  const parsed = parseDocument(format, text);
  if (parsed.ok) return parsed.value;
  const kept = parsed.isNewer || !setAside(key, text) ? "It is left as it is." : "It has been set aside, not deleted.";
  const action = { label: "Download it", run: () => download(`${key}.txt`, text) };
  notify({ topic: key, text: `Saved data (${key}) cannot be opened: ${parsed.error} ${kept}`, action });
  return undefined;
}

function setAside(key: string, text: string): boolean {
  try {
    localStorage.setItem(`plyground.damaged.${Date.now()}.${key}`, text);
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export function save<Value extends object>(key: string, format: Format<Value>, value: Value): Result<void> {
  load(key, format);
  const old = storedText(key);
  if (old !== null && !parseDocument(format, old).ok) return fail("its place holds data that this release cannot read");
  try {
    return ok(localStorage.setItem(key, makeDocument(format, value)));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return fail(`the browser's storage is ${isFull ? "full" : "blocked"}`);
  }
}

export function remove(key: string): void {
  if (storedText(key) !== null) localStorage.removeItem(key);
}
