// The league's snake game on show. The worker makes a reel of it, which is read here a part at a time, without a stall.
import type { StoreApi } from "zustand/vanilla";
import type { Notes } from "../../games/bot";
import { Recording } from "../../games/snake/recording";
import { playPart } from "../../games/snake/stored/parts";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { ResultOf } from "../../workers/jobs/table";

export interface RerunState {
  readonly reel?: ResultOf<"leagueReplay">;
  /** It grows in place. */
  readonly recording?: Recording;
  readonly notes: Notes;
  readonly isWhole?: boolean;
}

export interface Rerun extends StoreApi<RerunState> {
  readonly task: Task<"leagueReplay">;
  /** Goes on with the game that the task is aimed at, and gives its length once it is whole. */
  follow(): number | undefined;
}

export function createRerun(scope: Scope): Rerun {
  const task = scope.task("leagueReplay");
  const store = scope.store<RerunState>({ notes: {} });
  let cancelRead: (() => void) | undefined;

  function stop(): void {
    cancelRead?.();
    cancelRead = undefined;
  }
  scope.onLeave(stop);

  function readPart(): void {
    const { reel, recording, notes } = store.getState();
    cancelRead = undefined;
    if (!reel || !recording) return;
    const part = playPart(recording, reel, reel.length);
    // The worker made the part by the rules that check it. A refusal is heeded only so that reading always ends.
    store.setState({
      notes: part.ok ? { ...notes, ...part.value } : notes,
      isWhole: !part.ok || recording.length === reel.length,
    });
  }

  return {
    ...store,
    task,
    follow() {
      task.ensure();
      const reel = task.getState().result;
      if (reel !== store.getState().reel) {
        stop();
        store.setState({ reel, recording: reel && new Recording(reel.start), notes: {} }, true);
      }
      const { recording, isWhole } = store.getState();
      if (recording && !isWhole) cancelRead ??= scope.shell.clock.after(0, readPart);
      return isWhole ? recording?.length : undefined;
    },
  };
}
