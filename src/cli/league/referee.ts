import type { Played } from "../../games/descriptor";
import type { Referee } from "../../league/run";
import { startBotThread } from "../botThread";

export type RefereeMessage = Played | number | undefined;

/** `timeout` is the time that an address has to answer, in ms. */
export function hireThread(timeout: number): Referee {
  const thread = startBotThread(new URL(/* @vite-ignore */ "refereeThread.js", import.meta.url), timeout);
  return {
    play: (assignment, onPulse) =>
      new Promise((resolve, reject) => {
        thread.removeAllListeners("message").removeAllListeners("error").on("error", reject);
        thread.on("message", (message: RefereeMessage) =>
          typeof message === "object" ? resolve(message) : onPulse(message),
        );
        thread.postMessage(assignment);
      }),
    dismiss: () => void thread.terminate(),
  };
}
