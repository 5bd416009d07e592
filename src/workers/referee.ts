import { wrap } from "comlink";
import type { Referee } from "../league/run";
import type { RefereeApi } from "./league.worker";
import type { OnLoading } from "./protocol";

export function hireReferee(onLoading: OnLoading): Referee {
  const worker = new Worker(new URL("./league.worker.ts", import.meta.url), { type: "module" });
  const play = wrap<RefereeApi>(worker);
  return {
    play: (assignment, onPulse) =>
      new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Error("a worker could not be loaded. Check the connection."));
        worker.onmessage = ({ data }) => {
          if (data.signal === "pulse") onPulse(data.seat);
          if (data.signal === "loading") onLoading(data.percent);
        };
        play(assignment).then(resolve, reject);
      }),
    dismiss() {
      worker.terminate();
      onLoading();
    },
  };
}
