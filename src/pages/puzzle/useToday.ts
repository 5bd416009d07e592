import { useSyncExternalStore } from "react";
import { useShell } from "../../shell/ui/context";

const LOOK_EVERY_MS = 10_000;

/** A sleeping machine stops its timers, so the date is looked at again and again rather than once at midnight. */
function subscribe(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", look);
  };
}

/** The user's date, which follows the calendar while the tab stays open. */
export function useToday(): string {
  return useSyncExternalStore(subscribe, useShell().clock.today);
}
