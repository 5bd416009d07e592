// The two study views of the board on show: one search step by step, and a race of several.
import type { StoreApi } from "zustand/vanilla";
import { sameBoard } from "../../games/puzzle/board";
import { LESSONS, type Lesson } from "../../games/puzzle/lessons";
import { isSolvable } from "../../games/puzzle/parity";
import { type PlainHeuristic, tileCosts } from "../../games/puzzle/tileCosts";
import { puzzleWorld } from "../../marking/harness/world";
import { isInformed } from "../../search/strategy";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf, type Timeline } from "../../shell/state/timeline";
import { createOwnSearch, type OwnSearch } from "../../views/ownSearch/state";
import type { Limits, Position, Setup } from "../../workers/jobs/puzzle";
import type { InputOf } from "../../workers/jobs/table";
import { DEFAULTS, makeSetup } from "./link";
import { isKnightPuzzle } from "./progress";
import { findStoppedRace, keepStoppedRace } from "./stoppedRace";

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
  readonly own: OwnSearch;
  /** What a student's own search is given for its estimates: the chosen heuristic, if that is a plain one. */
  ownHeuristic(): PlainHeuristic;
  /** The length of the solution that the search on show has reached, or else 0. */
  movesShown(): number;
  load(state: LabState, step: number): void;
  onHide(): void;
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
  const isStepping = (): boolean => store.getState().view === "search";
  const heuristicsOf = ({ setups }: { setups: readonly Setup[] }): string[] => setups.map(({ heuristic }) => heuristic);

  /** An unsolvable board is never searched. */
  function inputWith<More>(more: More): (Position & { limits: Limits } & More) | undefined {
    const { puzzle, board } = position();
    return isSolvable(board, puzzle.goal) ? { puzzle, board, limits: store.getState().limits, ...more } : undefined;
  }

  const trace = scope.task("trace", {
    input: () => inputWith({ setup: runnable(store.getState().setup) }),
    choices: ({ setup }) => [setup.heuristic],
    runsWhen: isStepping,
  });
  const wholeSearch = scope.task("race", {
    input: () => inputWith({ setups: [runnable(store.getState().setup)] }),
    choices: heuristicsOf,
    runsWhen: () => isStepping() && trace.getState().result !== undefined,
  });
  const raceInput = (): InputOf<"race"> | undefined => inputWith({ setups: store.getState().rivals.map(runnable) });
  const race = scope.task("race", { input: raceInput, choices: heuristicsOf });
  function ownHeuristic(): PlainHeuristic {
    const { heuristic } = store.getState().setup;
    return heuristic === "misplaced" || heuristic === "manhattan" ? heuristic : "distance";
  }
  const world = memo(
    () => [position().puzzle, position().board, ownHeuristic()],
    (puzzle, board, heuristic) =>
      isSolvable(board, puzzle.goal) ? puzzleWorld(puzzle, board, tileCosts(heuristic, puzzle)) : undefined,
  );
  const own = createOwnSearch(scope, {
    algorithm: () => store.getState().setup.algorithm,
    world: () => (isStepping() ? world() : undefined),
  });
  const timeline = scope.timeline({
    stepsPerSecond: 1.5,
    length: () => lastStepOf(trace.getState().result?.trace.steps),
  });
  scope.onChange(isStepping, wholeSearch.release);
  scope.onChange(
    () => JSON.stringify(position()),
    () => timeline.expect(0),
  );

  return {
    ...store,
    timeline,
    trace,
    wholeSearch,
    race,
    own,
    ownHeuristic,
    movesShown() {
      const traced = trace.getState().result?.trace;
      const step = traced?.steps[timeline.getState().step];
      return traced && isStepping() && step?.kind === "goal" ? traced.nodes[step.node].g : 0;
    },
    load(state, step) {
      store.setState(state, true);
      timeline.expect(step);
      race.refresh();
      const stopped = race.getState().status === "idle" && findStoppedRace(scope.shell, raceInput());
      if (stopped) race.showStopped(stopped);
    },
    onHide() {
      const { status, progress } = race.getState();
      keepStoppedRace(scope.shell, raceInput(), status === "stopped" ? progress : undefined);
    },
    change(settings) {
      const hasRaced = store.getState().view === "race" && race.getState().status !== "idle";
      scope.undoableIf(hasRaced, () => store.setState(settings));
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
