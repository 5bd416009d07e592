// One listener hands each key to the game, unless the element with the focus has a better claim to it.
import { useEffectEvent, useLayoutEffect } from "react";
import { namesOfKey } from "./keyNames";

/** Actions by the names of `keyNames.ts`. Returning false leaves the key to others. */
export type Keys = Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>;

const TAKES_TEXT = "dialog, textarea, [contenteditable], input[type=text]";
const CHOOSES = "select, [type=radio], [type=checkbox], [type=range]";
const CHANGES_A_CHOICE = /^(.|Arrow.*|Home|End|Page.*|Enter|Process)$/u;

const takers: ((event: KeyboardEvent) => boolean)[] = [];

/** Whether an element that was reached by keyboard has its own use for a key. */
function hasUse(target: Element, key: string): boolean {
  if (target.matches("select")) return true;
  if (key === "Enter") return target.matches("button, a, summary");
  if (key === " ") return target.matches("button, summary, [type=checkbox], [type=radio]");
  return /^(Arrow|Home|End)/.test(key) && target.matches("[type=radio], [data-scrolls]");
}

export function listenForKeys(): void {
  // What was clicked keeps the focus, but its user expects the next key to go to the game.
  let wasFocusedByPointer = false;
  const notePointer = (): void => {
    wasFocusedByPointer = true;
  };
  addEventListener("pointerdown", notePointer, true);
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Tab") wasFocusedByPointer = false;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof HTMLElement) || target.closest(TAKES_TEXT)) return;
    if (!wasFocusedByPointer && hasUse(target, key)) return;
    if (wasFocusedByPointer && target.matches(CHOOSES) && CHANGES_A_CHOICE.test(key)) {
      event.preventDefault();
      target.blur();
    }
    if (takers.some((take) => take(event))) event.preventDefault();
  });
}

/** Keys that work anywhere on the page. Those that `goFirst` are offered a key before all others. */
export function useKeys(keys: Keys, goFirst = false): void {
  const offer = useEffectEvent((event: KeyboardEvent): boolean => {
    const action = namesOfKey(event)
      .map((name) => keys[name])
      .find(Boolean);
    return action !== undefined && action(event) !== false;
  });
  useLayoutEffect(() => {
    const take = (event: KeyboardEvent): boolean => offer(event);
    takers[goFirst ? "unshift" : "push"](take);
    return () => void takers.splice(takers.indexOf(take), 1);
  }, [goFirst]);
}
