import { createStore, type StoreApi } from "zustand/vanilla";
import type { Clock } from "./platform";

export const SPEEDS: readonly number[] = [0.25, 0.5, 0.75, 1, 2, 4, 16];

export interface TimelineState {
  /** From 0 to `length`. */
  readonly step: number;
  readonly length: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Whether stepping past the end makes a new step, as in a game that is still going. */
  readonly isOpenEnded: boolean;
  /** How the step was reached: as the run was made, by the user's stepping, or by playing what was recorded. */
  readonly reached: "live" | "stepped" | "replayed";
  /** While the run is being computed, the step to show once it is there. */
  readonly awaited?: number;
}

export interface Timeline extends StoreApi<TimelineState> {
  readonly stepsPerSecond: number;
  readonly speeds: readonly number[];
  /** Shows another run, paused, and drops whatever was asked of the old one. */
  load(length: number, step?: number): void;
  /** Empties the timeline until `fit` gives it a length. */
  expect(step: number): void;
  /** Follows a job's result, keeping the step. No length means that there is no result yet. */
  fit(length: number | undefined): void;
  /** The run has grown. A timeline that stood at the end follows it. */
  grow(length: number): void;
  seek(step: number): void;
  stepBy(steps: number): void;
  play(): void;
  pause(): void;
}

export interface TimelineOptions {
  readonly stepsPerSecond: number;
  readonly speeds?: readonly number[];
  /** Starts making up to so many more steps, which ends in `grow`, or else in `load`. */
  extend?(steps: number): void;
  /** Steps come from elsewhere, so playing waits at the end rather than stop there. */
  readonly isLive?: boolean;
}

const FRAME_MS = 16;
const MOST_BEATS_OWED = 8;

/** The position in a run, and its playback. */
export function createTimeline(clock: Clock, options: TimelineOptions): Timeline {
  const { stepsPerSecond, speeds = SPEEDS, extend, isLive = false } = options;
  const store = createStore<TimelineState>(() => ({
    step: 0,
    length: 0,
    isPlaying: false,
    speed: 1,
    isOpenEnded: false,
    reached: "live",
  }));
  const { getState: get, setState: set } = store;
  let cancelBeat = (): void => {};
  /** While a new step is being made, later requests wait their turn, so that none is lost or lands out of order. */
  let waiting: (() => void)[] | undefined;

  function inTurn(request: () => void): void {
    if (waiting) waiting.push(() => inTurn(request));
    else request();
  }

  function moveTo(step: number): void {
    set({ step: Math.max(0, Math.min(get().length, step)) });
  }

  function moveBy(steps: number): void {
    const { step, length, isOpenEnded } = get();
    if (steps < 0 || step < length || !isOpenEnded || !extend) moveTo(step + steps);
    else {
      waiting = [];
      extend(steps);
    }
  }

  /** `owed` is the steps of the beats that passed while the last ones were being made. */
  function beat(due: number, owed = 0): void {
    const stepMs = 1000 / (stepsPerSecond * get().speed);
    const steps = Math.ceil(FRAME_MS / stepMs);
    const next = Math.max(due + steps * stepMs, clock.now());
    cancelBeat = clock.after(next - clock.now(), () => {
      beat(next, waiting && steps > 1 ? Math.min(owed + steps, MOST_BEATS_OWED * steps) : 0);
      if (!waiting) moveBy(steps + owed);
      const { step, length, isOpenEnded, reached } = get();
      if (step === length && !isLive && (!isOpenEnded || reached === "replayed")) pause();
    });
  }

  function play(): void {
    const { step, length, isPlaying, isOpenEnded } = get();
    const isOver = step === length && !isOpenEnded && !isLive;
    if (isPlaying || (isOver && length === 0)) return;
    beat(clock.now());
    set({ isPlaying: true, step: isOver ? 0 : step, reached: isOver || step < length ? "replayed" : "live" });
  }

  function pause(): void {
    cancelBeat();
    if (get().isPlaying) set({ isPlaying: false });
  }

  function load(length: number, step = length, awaited?: number): void {
    cancelBeat();
    waiting = undefined;
    set({ length, step: Math.min(step, length), isPlaying: false, reached: "live", awaited });
  }

  function byHand(move: () => void): void {
    cancelBeat();
    set({ isPlaying: false, reached: "stepped" });
    inTurn(move);
  }

  return {
    ...store,
    stepsPerSecond,
    speeds,
    play,
    pause,
    load,
    expect: (step) => load(0, 0, step),
    fit(length) {
      const { step, awaited } = get();
      if (length === undefined) {
        if (awaited === undefined) load(0, 0, step);
      } else if (awaited !== undefined || length !== get().length) load(length, awaited ?? step);
    },
    grow(length) {
      const queue = waiting ?? [];
      waiting = undefined;
      const follows = get().step === get().length && (!isLive || get().isPlaying);
      set({ length, step: follows ? length : get().step });
      for (const request of queue) request();
    },
    seek: (step) => byHand(() => moveTo(step)),
    stepBy: (steps) => byHand(() => moveBy(steps)),
  };
}

/** The length of a timeline that shows one of these at each step. */
export function lastStepOf(steps: readonly unknown[] | undefined): number | undefined {
  return steps && steps.length - 1;
}

/** The step on show, or the one that will be. */
export function placeOf(timeline: Timeline): number {
  const { step, awaited } = timeline.getState();
  return awaited ?? step;
}

/** A timeline's speed as a link's field. */
export function speedField(timeline: Timeline): number | undefined {
  const { speed } = timeline.getState();
  return speed === 1 ? undefined : speed;
}
