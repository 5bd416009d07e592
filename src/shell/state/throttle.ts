import type { Clock } from "./platform";

export interface Throttle {
  /** Acts after the delay, unless that is on its way already. */
  request(): void;
  cancel(): void;
}

export function throttle(clock: Clock, ms: number, act: () => void): Throttle {
  let cancelTimer: (() => void) | undefined;
  function cancel(): void {
    cancelTimer?.();
    cancelTimer = undefined;
  }
  return {
    cancel,
    request() {
      cancelTimer ??= clock.after(ms, () => {
        cancel();
        act();
      });
    },
  };
}
