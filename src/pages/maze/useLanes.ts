import { useMemo } from "react";
import { useStore } from "zustand";
import { type Scene, sceneAt } from "../../games/mazes/scene";
import type { MazeTrace } from "../../games/mazes/trace";
import { useShell } from "../../shell/ui/context";
import { type Lane, withHeuristicsNamed } from "./narration";
import { type Race, stepOf } from "./race";

/** A search that has ended keeps its scene, and so is not painted again. */
function useScene(trace: MazeTrace | undefined, step: number): Scene | undefined {
  const shown = Math.min(step, trace?.steps.length ?? 0);
  return useMemo(() => trace && sceneAt(trace, shown), [trace, shown]);
}

/** Each search at the step on show, and last the student's own. */
export function useLanes(race: Race): Lane[] {
  const { own } = race;
  const { moves, searches } = useStore(race);
  const step = useStore(race.timeline, stepOf);
  // A race always has the same number of tasks, and so of hooks.
  const scenes = race.tasks.map((task, lane) => {
    useStore(task, ({ latest }) => latest);
    return useScene(race.traceOf(lane), step);
  });
  const lanes = withHeuristicsNamed(searches, moves).map((search, lane) => ({
    search,
    applies: race.applies(lane),
    scene: scenes[lane],
  }));

  useStore(useShell().library);
  useStore(own);
  const { fault, result } = useStore(own.run);
  const scene = useScene(own.trace(), step);
  if (!own.hasPane()) return lanes;
  const { algorithm, heuristic } = own.setup();
  const hasFailed = fault !== undefined || result?.answer.ok === false;
  return [...lanes, { search: { algorithm, heuristic }, applies: !fault, scene, own: { hasFailed } }];
}
