// The puzzle page's two study views: one search step by step, and a race of several.
import { create } from "zustand";
import { isSolvable } from "../../games/puzzle/parity";
import { isInformed } from "../../search/strategy";
import { createTask } from "../../shell/state/task";
import { createTimeline } from "../../shell/state/timeline";
import type { Limits, Setup } from "../../workers/jobs/puzzle";
import { movesTimeline, position, usePuzzle } from "./puzzle";

export interface LabState {
  readonly view: "play" | "search" | "race";
  readonly setup: Setup;
  readonly rivals: readonly Setup[];
  readonly limits: Limits;
  /** The id of the lesson on show, until its board or set-up is changed. */
  readonly lesson?: string;
}

/** Opening the page fills this in from the link's defaults. */
export const useLab = create<LabState>(() => ({
  view: "play",
  setup: { algorithm: "astar", heuristic: "distance", weight: 1 },
  rivals: [],
  limits: { nodes: 1, stored: 1, seconds: 1 },
}));

export const searchTimeline = createTimeline({ stepsPerSecond: 1.5 });
export const traceTask = createTask("trace");
/** The traced search again, unrecorded and to its end. */
export const fullSearchTask = createTask("race");
export const raceTask = createTask("race");

function heuristicsOf(setups: readonly Setup[]): string[] {
  return setups.filter(({ algorithm }) => isInformed(algorithm)).map(({ heuristic }) => heuristic);
}

/** A set-up that uses no heuristic must not start a bot that it once chose. */
function runnable(setup: Setup): Setup {
  return isInformed(setup.algorithm) ? setup : { ...setup, heuristic: "misplaced" };
}

/** Drops results that are no longer of what is on show, and starts the search if that view is open. */
export function changeLab(change: Partial<LabState>, step = 0): void {
  useLab.setState({ lesson: undefined, ...change });
  for (const task of [traceTask, fullSearchTask, raceTask]) task.reset();
  searchTimeline.load(step, step);
  const { view, setup, limits } = useLab.getState();
  const { puzzle, board } = position();
  if (view !== "play") movesTimeline.pause();
  if (view !== "search" || !isSolvable(board, puzzle.goal)) return;
  const choices = heuristicsOf([setup]);
  void traceTask.run(
    { puzzle, board, setup: runnable(setup), limits },
    {
      choices,
      onDone({ trace }) {
        searchTimeline.load(trace.steps.length - 1, step);
        void fullSearchTask.run({ puzzle, board, setups: [runnable(setup)], limits }, { choices });
      },
    },
  );
}

export function startRace(): void {
  const { rivals, limits } = useLab.getState();
  const { puzzle, board } = position();
  if (!isSolvable(board, puzzle.goal)) return;
  void raceTask.run({ puzzle, board, setups: rivals.map(runnable), limits }, { choices: heuristicsOf(rivals) });
}

usePuzzle.subscribe((now, before) => {
  if (now.deal !== before.deal) changeLab({});
});
