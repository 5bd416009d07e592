import type { Played } from "../league/results";
import type { Referee } from "../league/run";

export function hireReferee(): Referee {
  const worker = new Worker(new URL("./league.worker.ts", import.meta.url), { type: "module" });
  return {
    play: (task, onPulse) =>
      new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Error("a worker could not be loaded. Check the connection."));
        worker.onmessage = ({ data }: MessageEvent<number | string | Played>) => {
          if (typeof data === "number") onPulse(data < 0 ? undefined : data);
          else if (typeof data === "string") reject(new Error(data));
          else resolve(data);
        };
        worker.postMessage(task);
      }),
    dismiss: () => worker.terminate(),
  };
}
