// The league's snake game on show. The worker plays it again and packs it, and it is unpacked here.
import { type StoreApi, useStore } from "zustand";
import type { SnakePlay, SnakeTerms } from "../../games/snake/league/terms";
import { Recording } from "../../games/snake/recording";
import { describeDeath } from "../../games/snake/tick";
import { TICKS_PER_SECOND } from "../../games/snake/world";
import type { Scope } from "../../shell/state/scope";
import { FaultMoment } from "../../shell/ui/Moment";
import type { OpenedGame, Playback } from "../gameView";
import { shapeOf } from "./paint";
import { type GrowingGame, readPackedGame } from "./reader";
import { SnakeCanvas } from "./SnakeCanvas";

type UnpackedGame = Partial<GrowingGame> & { readonly isWhole?: boolean };

export function createPlayback(
  scope: Scope,
  opened: () => OpenedGame<SnakeTerms, SnakePlay> | undefined,
): Playback<SnakeTerms, SnakePlay> & { readonly game: StoreApi<UnpackedGame> } {
  const task = scope.task("leagueReplay", { input: opened, runsWhen: () => true });
  const store = scope.store<UnpackedGame>({});
  const timeline = scope.timeline({
    stepsPerSecond: TICKS_PER_SECOND,
    length: () => (store.getState().isWhole ? store.getState().recording?.length : undefined),
  });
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

  return {
    timeline,
    game: store,
    unit: "Tick",
    useScene({ terms }, step) {
      const { recording, notes, isWhole } = useStore(store);
      const { isPlaying, speed } = useStore(timeline);
      const shape = shapeOf(terms.field);
      if (useStore(task, ({ fault }) => fault)) return { shape, moment: <FaultMoment task={task} /> };
      if (!recording || !isWhole) return { shape, detail: "Opening the game…" };
      const tick = Math.min(step, recording.length);
      const { world, deaths } = recording.resultAt(tick);
      const scene = { world, deaths, before: recording.worldAt(Math.max(0, tick - 1)) };
      return {
        shape,
        board: (
          <SnakeCanvas
            scene={scene}
            glideMs={isPlaying ? 1000 / (TICKS_PER_SECOND * speed) : 0}
            label={`Tick ${tick}`}
          />
        ),
        detail: [...deaths.map((death) => `${death.name} ${describeDeath(death)}.`), ...(notes?.[tick] ?? [])].join(
          " ",
        ),
        marks: recording.deaths.map((death) => death.step),
      };
    },
  };
}
