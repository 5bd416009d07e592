import { create, type StoreApi, type UseBoundStore } from "zustand";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16] as const;

export interface TimelineState {
  /** From 0 to `length`. */
  readonly step: number;
  readonly length: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Whether stepping past the end makes a new step, as in a game that is still going. */
  readonly isOpenEnded: boolean;
}

export type Timeline = UseBoundStore<StoreApi<TimelineState>> & {
  /** Shows another run, paused, and drops whatever was asked of the old one. */
  load(length: number, step?: number): void;
  /** The run has grown. A timeline that stood at the end follows it. */
  grow(length: number): void;
  seek(step: number): void;
  stepBy(steps: number): void;
  play(): void;
  pause(): void;
};

interface TimelineOptions {
  readonly stepsPerSecond: number;
  /** Makes one more step and calls `grow`. Resolves to whether it did. */
  extend?(): Promise<boolean>;
  /** Steps come from elsewhere, so playing waits at the end rather than stop there. */
  readonly isLive?: boolean;
}

const FRAME_MS = 16;

/** The position in a run, and its playback. */
export function createTimeline({ stepsPerSecond, extend, isLive = false }: TimelineOptions): Timeline {
  const store = create<TimelineState>(() => ({ step: 0, length: 0, isPlaying: false, speed: 1, isOpenEnded: false }));
  const get = store.getState;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** While a new step is being made, later requests wait their turn, so that none is lost or lands out of order. */
  let waiting: (() => void)[] | undefined;

  function inTurn(request: () => void): void {
    if (waiting) waiting.push(() => inTurn(request));
    else request();
  }

  function moveTo(step: number): void {
    store.setState({ step: Math.max(0, Math.min(get().length, step)) });
  }

  function moveBy(steps: number): void {
    const { step, length, isOpenEnded } = get();
    if (steps < 0 || step < length || !isOpenEnded || !extend) {
      moveTo(step + steps);
      return;
    }
    const queue: (() => void)[] = [];
    waiting = queue;
    void extend().then((hasGrown) => {
      if (waiting !== queue) return;
      waiting = undefined;
      if (!hasGrown) pause();
      for (const request of queue) request();
    });
  }

  function beat(due: number): void {
    const stepMs = 1000 / (stepsPerSecond * get().speed);
    const steps = Math.ceil(FRAME_MS / stepMs);
    const next = Math.max(due + steps * stepMs, performance.now());
    timer = setTimeout(() => {
      beat(next);
      if (!waiting) moveBy(steps);
      const { step, length, isOpenEnded } = get();
      if (step === length && !isOpenEnded && !isLive) pause();
    }, next - performance.now());
  }

  function play(): void {
    const { step, length, isPlaying, isOpenEnded } = get();
    const isOver = step === length && !isOpenEnded && !isLive;
    if (isPlaying || (isOver && length === 0)) return;
    store.setState({ isPlaying: true, step: isOver ? 0 : step });
    beat(performance.now());
  }

  function pause(): void {
    clearTimeout(timer);
    if (get().isPlaying) store.setState({ isPlaying: false });
  }

  return Object.assign(store, {
    play,
    pause,
    load(length: number, step = length) {
      pause();
      waiting = undefined;
      store.setState({ length, step: Math.min(step, length) });
    },
    grow(length: number) {
      const follows = get().step === get().length && (!isLive || get().isPlaying);
      store.setState({ length, step: follows ? length : get().step });
    },
    seek(step: number) {
      pause();
      inTurn(() => moveTo(step));
    },
    stepBy(steps: number) {
      pause();
      inTurn(() => moveBy(steps));
    },
  });
}

/** A timeline's speed as a link's field. */
export function speedField(timeline: Timeline): number | undefined {
  const { speed } = timeline.getState();
  return speed === 1 ? undefined : speed;
}
