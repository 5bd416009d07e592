import { BOT_LIMITS } from "../games/bot";

const BEATS = 10;

export const STUCK = `was stopped after ${BOT_LIMITS.silenceMs / 1000} s in one call. Is a built-in function, such as join or sort, working on something huge?`;

/** Calls `onSilence` once it has not been fed for `silenceMs`. It counts beats, so a machine that slept is not silent. */
export function startWatchdog(onSilence: () => void): { feed(): void; stop(): void } {
  let silentBeats = 0;
  const timer = setInterval(() => {
    if (silentBeats++ === BEATS) onSilence();
  }, BOT_LIMITS.silenceMs / BEATS);
  return {
    feed() {
      silentBeats = 0;
    },
    stop: () => clearInterval(timer),
  };
}
