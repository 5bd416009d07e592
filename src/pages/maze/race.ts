// One to four searches of the maze on show, on one timeline.
import type { StoreApi } from "zustand/vanilla";
import { range } from "../../common/range";
import { hasCostlyGround } from "../../games/mazes/maze";
import { type MazeSearch, type MazeSetup, type Moves, usesHeuristic, usesWeight } from "../../games/mazes/setup";
import type { MazeTrace } from "../../games/mazes/trace";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline, TimelineState } from "../../shell/state/timeline";
import { MAX_SEARCHES } from "./link";
import { createOwnLane, type OwnLane } from "./own";
import { digitsFor, type Source } from "./source";

export const STEPS_PER_SECOND = 15;
export const SPEEDS: readonly number[] = [0.1, 0.25, 1, 4, 16, 64, 250, 1000];
/** The step of a timeline that follows the end of whatever it is given. */
export const END = Number.MAX_SAFE_INTEGER;

/** A search of a larger maze would not end between two moves of the hand, so it waits for the stroke to. */
const MOST_CELLS_FOLLOWED = 50_000;
const [DEFAULT_LIMIT, DEFAULT_WIDTH] = [10, 3];

export interface RaceSetup {
  readonly moves: Moves;
  readonly searches: readonly MazeSearch[];
}

export interface Race extends StoreApi<RaceSetup> {
  readonly tasks: readonly Task<"searchMaze">[];
  readonly own: OwnLane;
  readonly timeline: Timeline;
  /** Jump points do not apply to costly ground. */
  applies(lane: number): boolean;
  /** While a search is on its way, the last one stands in, so that drawing does not flicker. */
  traceOf(lane: number): MazeTrace | undefined;
  change(lane: number, settings: Partial<MazeSearch>): void;
  add(): void;
  remove(lane: number): void;
}

/** With the settings that its algorithm needs, and no others. */
export function tidied({ algorithm, heuristic, weight, ties, limit, width, backtrack }: MazeSearch): MazeSearch {
  return {
    algorithm,
    heuristic: usesHeuristic(algorithm) ? heuristic : undefined,
    weight: usesWeight(algorithm) && weight !== 1 ? weight : undefined,
    ties: algorithm === "astar" && ties === "oldest" ? ties : undefined,
    limit: algorithm === "dls" ? (limit ?? DEFAULT_LIMIT) : undefined,
    width: algorithm === "beam" ? (width ?? DEFAULT_WIDTH) : undefined,
    backtrack: (algorithm === "hill" && backtrack) || undefined,
  };
}

export function stepOf({ step, length, awaited }: TimelineState): number {
  return awaited ?? (step === length ? END : step);
}

export function createRace(scope: Scope, source: StoreApi<Source>, isDrawing: () => boolean): Race {
  const store = scope.store<RaceSetup>({ moves: 4, searches: [{ algorithm: "astar" }] });
  const isCostly = memo(() => [source.getState().maze], hasCostlyGround);
  const searchOf = (lane: number): MazeSearch | undefined => store.getState().searches[lane];
  const applies = (lane: number): boolean =>
    searchOf(lane) !== undefined && !(searchOf(lane)?.algorithm === "jps" && isCostly());

  const tasks = range(MAX_SEARCHES).map((lane) => {
    const setup = memo(
      () => [searchOf(lane), store.getState().moves],
      (search, moves) => search && { ...search, moves },
    );
    return scope.task("searchMaze", {
      input() {
        const [{ maze, ends }, chosen] = [source.getState(), setup()];
        if (isDrawing() && maze.cells.length > MOST_CELLS_FOLLOWED) return undefined;
        return chosen && applies(lane) ? { digits: digitsFor(maze), ends, setup: chosen } : undefined;
      },
      runsWhen: () => true,
      remembers: 1,
    });
  });

  const first = (): MazeSetup => ({ ...store.getState().searches[0], moves: store.getState().moves });
  const own = createOwnLane(scope, source, first, isDrawing);

  const timeline = scope.timeline({ stepsPerSecond: STEPS_PER_SECOND, speeds: SPEEDS });
  function length(): number | undefined {
    const states = tasks.filter((_, lane) => applies(lane)).map((task) => task.getState());
    const runs = own.hasPane() ? [...states, { ...own.run.getState(), result: own.trace() }] : states;
    if (runs.some(({ result, fault }) => !result && !fault)) return undefined;
    return Math.max(0, ...runs.map(({ result }) => (result?.steps.length ?? 1) - 1));
  }
  // The timeline keeps its length while the searches run, and if it stood at the end it moves to the new one.
  scope.watch(
    () => [length(), timeline.getState().awaited] as const,
    ([steps, awaited]) => {
      const now = timeline.getState();
      if (steps !== undefined && (awaited !== undefined || steps !== now.length)) timeline.load(steps, stepOf(now));
    },
  );

  const setSearches = (searches: readonly MazeSearch[]): void => store.setState({ searches });
  return {
    ...store,
    tasks,
    own,
    timeline,
    applies,
    traceOf(lane) {
      const { latest } = tasks[lane].getState();
      const { width, height } = source.getState().maze;
      return applies(lane) && latest?.width === width && latest.height === height ? latest : undefined;
    },
    change: (lane, settings) =>
      setSearches(store.getState().searches.map((each, at) => (at === lane ? tidied({ ...each, ...settings }) : each))),
    add() {
      const { searches } = store.getState();
      const fresh = (["astar", "greedy", "ucs", "bidirectional"] as const).find((name) =>
        searches.every(({ algorithm }) => algorithm !== name),
      );
      if (fresh && searches.length < MAX_SEARCHES) setSearches([...searches, { algorithm: fresh }]);
    },
    remove(lane) {
      const { searches } = store.getState();
      if (searches.length > 1) setSearches(searches.toSpliced(lane, 1));
    },
  };
}
