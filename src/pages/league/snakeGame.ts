// The league's snake game on show. The worker plays it again and packs it, and it is unpacked here.
import type { StoreApi } from "zustand/vanilla";
import { Recording } from "../../games/snake/recording";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { type GrowingGame, readPackedGame } from "../../views/snake/reader";
import type { InputOf } from "../../workers/jobs/table";

interface SnakeGameState extends Partial<GrowingGame> {
  readonly isWhole?: boolean;
}

export interface SnakeGame extends StoreApi<SnakeGameState> {
  readonly task: Task<"leagueReplay">;
}

export function createSnakeGame(scope: Scope, input: () => InputOf<"leagueReplay"> | undefined): SnakeGame {
  const task = scope.task("leagueReplay", { input, runsWhen: () => true });
  const store = scope.store<SnakeGameState>({});
  task.subscribe(({ result }, before) => {
    if (result !== before.result)
      store.setState(result ? { recording: new Recording(result.start), notes: {} } : {}, true);
  });
  scope.watch(
    () => store.getState().recording,
    (recording) => {
      const { notes = {}, isWhole } = store.getState();
      const packed = task.getState().result;
      if (!packed || !recording || isWhole) return undefined;
      // The worker made the parts by the rules that check them. A refusal is heeded only so that reading always ends.
      return readPackedGame(scope, packed, { recording, notes }, (part) =>
        store.setState({ isWhole: !part.ok || part.value }),
      );
    },
  );
  return { ...store, task };
}
