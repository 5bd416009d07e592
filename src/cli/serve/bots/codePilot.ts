import type { Entrant } from "../../../games/descriptor";
import { STUCK, startWatchdog } from "../../../sandbox/watchdog";
import { startBotThread } from "../../botThread";
import { causeOf } from "../../failure";
import type { Pilot } from "./pilot";

export interface PilotData {
  readonly entrant: Extract<Entrant, { kind: "code" }>;
  readonly seed: number;
}

export type PilotMessage = Awaited<ReturnType<Pilot["turn"]>> | "pulse";

/** A user's code, in a thread of its own. It keeps its variables from life to life. */
export function codePilot(data: PilotData): Pilot {
  const { name } = data.entrant;
  const thread = startBotThread(new URL(/* @vite-ignore */ "pilotThread.js", import.meta.url), data);
  let answer: ((reply: Exclude<PilotMessage, "pulse">) => void) | undefined;
  let isRunning = false;
  const watchdog = startWatchdog(() => isRunning && answer?.({ fault: `${name} ${STUCK}`, isFinal: true }));
  thread.on("error", (error) => answer?.({ fault: `${name} crashed its thread: ${causeOf(error)}.`, isFinal: true }));
  thread.on("message", (message: PilotMessage) => {
    watchdog.feed();
    isRunning = message === "pulse";
    if (message !== "pulse") answer?.(message);
  });
  return {
    turn: (world, snake) =>
      new Promise((resolve) => {
        answer = resolve;
        thread.postMessage({ world, snake });
      }),
    stop() {
      watchdog.stop();
      void thread.terminate();
    },
  };
}
