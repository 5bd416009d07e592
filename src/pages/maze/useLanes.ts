import { useMemo } from "react";
import { useStore } from "zustand";
import { type Scene, sceneAt } from "../../games/mazes/scene";
import type { Lane } from "./narration";
import { type Race, stepOf } from "./race";

function useScene(race: Race, lane: number, step: number): Scene | undefined {
  useStore(race.tasks[lane], ({ latest }) => latest);
  const trace = race.traceOf(lane);
  const shown = Math.min(step, trace?.steps.length ?? 0);
  return useMemo(() => trace && sceneAt(trace, shown), [trace, shown]);
}

/** Each search at the step on show. One that has ended keeps its scene, and so is not painted again. */
export function useLanes(race: Race): Lane[] {
  const { searches } = useStore(race);
  const step = useStore(race.timeline, stepOf);
  // A race always has the same number of tasks, and so of hooks.
  const scenes = race.tasks.map((_, lane) => useScene(race, lane, step));
  return searches.map((search, lane) => ({ search, applies: race.applies(lane), scene: scenes[lane] }));
}
