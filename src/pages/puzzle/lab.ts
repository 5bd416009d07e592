// The two study views of the board on show: one search step by step, and a race of several.
import type { StoreApi } from "zustand/vanilla";
import { sameBoard } from "../../games/puzzle/board";
import { LESSONS, type Lesson } from "../../games/puzzle/lessons";
import { isSolvable } from "../../games/puzzle/parity";
import { isInformed } from "../../search/strategy";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { Limits, Position, Setup } from "../../workers/jobs/puzzle";
import { DEFAULTS, makeSetup } from "./link";
import { isKnightPuzzle } from "./progress";

export interface LabState {
  readonly view: "play" | "search" | "race";
  readonly setup: Setup;
  readonly rivals: readonly Setup[];
  readonly limits: Limits;
  readonly lessonId?: string;
}

export interface Lab extends StoreApi<LabState> {
  readonly timeline: Timeline;
  readonly trace: Task<"trace">;
  /** The traced search again, unrecorded and to its end. */
  readonly wholeSearch: Task<"race">;
  readonly race: Task<"race">;
  load(state: LabState, step: number): void;
  /** Back returns to the figures of a race that the change takes off the table. */
  change(settings: Partial<LabState>): void;
  /** The lesson that was opened, while what is on show bears it out. */
  lesson(): Lesson | undefined;
}

/** A set-up that uses no heuristic must not start a bot that it once chose. */
function runnable(setup: Setup): Setup {
  return isInformed(setup.algorithm) ? setup : { ...setup, heuristic: "misplaced" };
}

export function createLab(scope: Scope, position: () => Position): Lab {
  // Opening the page fills this in from the link's defaults.
  const store = scope.store<LabState>({
    view: "play",
    setup: { algorithm: "astar", heuristic: "distance", weight: 1 },
    rivals: [],
    limits: { nodes: 1, stored: 1, seconds: 1 },
  });
  const timeline = scope.timeline({ stepsPerSecond: 1.5 });
  const trace = scope.task("trace");
  const wholeSearch = scope.task("race");
  const race = scope.task("race");
  let searched = "";

  function aim(): void {
    const { limits, ...state } = store.getState();
    const [setup, ...setups] = [state.setup, ...state.rivals].map(runnable);
    const input = isSolvable(position().board, position().puzzle.goal) ? { ...position(), limits } : undefined;
    trace.aim(input && { ...input, setup }, { choices: [setup.heuristic] });
    wholeSearch.aim(input && { ...input, setups: [setup] }, { choices: [setup.heuristic] });
    race.aim(input && { ...input, setups }, { choices: setups.map(({ heuristic }) => heuristic) });
  }

  function startAt(step: number): void {
    searched = JSON.stringify(position());
    timeline.expect(step);
  }

  scope.derive(() => {
    if (JSON.stringify(position()) !== searched) startAt(0);
    aim();
    const { result } = trace.getState();
    timeline.fit(result && result.trace.steps.length - 1);
    if (store.getState().view !== "search") return wholeSearch.release();
    (result ? wholeSearch : trace).ensure();
  });

  return {
    ...store,
    timeline,
    trace,
    wholeSearch,
    race,
    load(state, step) {
      store.setState(state, true);
      startAt(step);
      aim();
    },
    change(settings) {
      const hasRaced = store.getState().view === "race" && race.getState().status !== "idle";
      (hasRaced ? scope.replace : scope.together)(() => store.setState(settings));
    },
    lesson() {
      const { lessonId, rivals, limits } = store.getState();
      const lesson = LESSONS.find(({ id }) => id === lessonId);
      if (!lesson || !isKnightPuzzle(position().puzzle) || !sameBoard(position().board, lesson.board)) return undefined;
      if (lesson.race.length === 0) return lesson;
      const isItsRace = rivals.map(makeSetup).join() === lesson.race.map((setup) => setup.join("/")).join();
      const wasCutShort = race.getState().result?.some(({ result }) => /time|nodes/.test(result?.outcome ?? ""));
      return isItsRace && `${limits.stored}` === DEFAULTS.stored && !wasCutShort ? lesson : undefined;
    },
  };
}
