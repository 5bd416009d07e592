import { useEffectEvent, useLayoutEffect } from "react";

/** A key's action, by `KeyboardEvent.key` with letters in lower case. Returning false leaves the key to others. */
export type Keys = Readonly<Record<string, (() => unknown) | undefined>>;

// A button that was clicked keeps the focus, but its user expects Space to pause, not to click it again.
let wasFocusedByPointer = false;
addEventListener(
  "pointerdown",
  () => {
    wasFocusedByPointer = true;
  },
  true,
);
addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Tab") wasFocusedByPointer = false;
  },
  true,
);

const TAKES_TEXT = "dialog, textarea, select, [contenteditable], input[type=text]";

/** Whether the focused element has its own use for a key. */
function isClaimed({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(TAKES_TEXT)) return true;
  if (wasFocusedByPointer) return false;
  if (key === "Enter") return target.matches("button, a, summary");
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  return /^(Arrow|Home|End)/.test(key) && target.matches("[type=radio], [data-scrolls]");
}

/** Keys that work anywhere on the page. Those that `goFirst` are offered a key before all others. */
export function useKeys(keys: Keys, goFirst = false): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isClaimed(event)) return;
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (action && action() !== false) event.preventDefault();
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), { capture: goFirst, signal: listening.signal });
    return () => listening.abort();
  }, [goFirst]);
}
