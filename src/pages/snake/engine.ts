// Makes the local game grow: the worker plays its ticks, or they are unpacked, and they are recorded here.
import type { StoreApi } from "zustand/vanilla";
import type { Result } from "../../common/result";
import { MAX_TICKS, Recording } from "../../games/snake/recording";
import type { PackedGame } from "../../games/snake/stored/parts";
import { TurnQueue } from "../../games/snake/turnQueue";
import { emptyWorld, snakeOf, TERMINAL_FIELD, TICKS_PER_SECOND } from "../../games/snake/world";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { SPEEDS, type Timeline } from "../../shell/state/timeline";
import { readPackedGame } from "../../views/snake/reader";
import type { TicksInput } from "../../workers/jobs/snake";
import { BESTS_FORMAT, type Bests, fieldKey } from "./bests";
import { type Game, namesOf } from "./game";
import type { Keeper } from "./keeper";

/** It plays a fill of 30×30 in about half a minute. */
const FAST_FORWARD = 150;
const BATCH_TICKS = 1000;

/** The game is hurrying to a length: read from a packed game, or else played. */
export interface Rush {
  readonly length: number;
  /** The step to show then, if not the last. */
  readonly step?: number;
  readonly packed?: PackedGame & { readonly id?: string };
  /** The user asked for ticks that are new, rather than for a game that was played before. */
  readonly isSkip?: boolean;
}

export interface LocalState extends Game {
  readonly rush?: Rush;
  /** The user's next steer takes this snake over, at this step. Until then nothing has changed. */
  readonly armed?: { readonly id: number; readonly step: number };
  /** By the clock, when the user's snake died in play. */
  readonly diedAt?: number;
  readonly asked?: TicksInput;
}

export interface Engine extends StoreApi<LocalState> {
  readonly timeline: Timeline;
  readonly ticks: Task<"snakeTicks">;
  readonly bests: Saved<Bests>;
  /** The user's turns for the coming ticks. */
  readonly typed: TurnQueue;
  load(game: Game, step?: number, rush?: Rush): void;
  /** Asks the worker for up to so many ticks, in the first of which the user may join. */
  ask(most: number, joins?: boolean): void;
  /** Drops all that is on its way, and pauses at a step. */
  settle(step?: number): void;
}

export function createEngine(scope: Scope, keeper: Keeper): Engine {
  const { clock, library, notices, storage } = scope.shell;
  const store = scope.store<LocalState>({
    seed: 0,
    seats: [],
    recording: new Recording(emptyWorld(TERMINAL_FIELD)),
    notes: {},
  });
  const { getState: get, setState: set } = store;
  const timeline = scope.timeline({ stepsPerSecond: TICKS_PER_SECOND, speeds: [...SPEEDS, FAST_FORWARD], extend: ask });
  const bests = createSaved(storage, BESTS_FORMAT, { lengths: {} });
  const typed = new TurnQueue();
  const ticks = scope.task("snakeTicks", {
    input: () => get().asked,
    choices: ({ seats }) => seats.map(({ choice }) => choice),
    runsWhen: () => true,
    isMove: true,
    onDone: (batch) => scope.batch(() => record(batch)),
  });
  const shownStep = (): number => timeline.getState().step;

  function ask(most: number, joins = false): void {
    const { seed, seats, recording, driver } = get();
    const names = namesOf(seats, library.getState());
    const cast = seats.map((seat, id) => ({
      name: names[id],
      choice: seat === "you" || seat === "none" || id === driver ? undefined : seat,
    }));
    const isSteered = joins || snakeOf(recording.latest, driver) !== undefined;
    const yours = driver !== undefined && isSteered ? { id: driver, turn: typed.take(), joins } : undefined;
    scope.batch(() => {
      if (ticks.getState().status === "failed") ticks.reset();
      const room = MAX_TICKS - recording.length;
      set({
        asked: {
          world: recording.latest,
          seed,
          seats: cast,
          most: yours ? 1 : Math.min(most, BATCH_TICKS, room),
          yours,
        },
      });
    });
  }

  function record(batch: { ticks: Recording["events"]; notes: Game["notes"] }): void {
    const { recording, notes, driver, asked, rush, isPractice } = get();
    for (const [at, lines] of Object.entries(batch.notes)) notes[recording.length + Number(at)] = lines;
    for (const events of batch.ticks) recording.append(events);
    const yours = snakeOf(recording.latest, driver);
    const key = fieldKey(recording.start);
    if (yours && !isPractice && yours.body.length > (bests.getState().lengths[key] ?? 1))
      bests.update(({ lengths }) => ({
        lengths: { ...lengths, [key]: Math.max(lengths[key] ?? 1, yours.body.length) },
      }));
    const hasDied = asked?.yours !== undefined && !asked.yours.joins && !yours;
    set({ asked: undefined, ...(hasDied && { diedAt: clock.now() }) });
    if (hasDied) timeline.pause();
    grown();
    if (rush && (recording.length >= rush.length || recording.ending)) settle(rush.step);
  }

  function onPart(isWhole: Result<boolean>): void {
    if (!isWhole.ok) {
      keeper.cut(get().recording);
      notices.notify({ topic: "file", text: `The rest of this game cannot be opened: ${isWhole.error}` });
    }
    grown();
    if (!isWhole.ok || isWhole.value) settle(get().rush?.step);
  }

  function grown(): void {
    const { ending, length } = get().recording;
    keeper.packAhead(get());
    timeline.setState({ isOpenEnded: !ending });
    timeline.grow(length);
  }

  function settle(step?: number): void {
    typed.clear();
    set({ rush: undefined, asked: undefined, armed: undefined });
    timeline.load(get().recording.length, step);
    grown();
  }

  scope.watch(timeline.getState, ({ step, isPlaying }) => {
    const { armed, rush } = get();
    if (armed && (armed.step !== step || isPlaying)) set({ armed: undefined });
    if (rush && isPlaying) timeline.pause();
  });
  scope.watch(
    () => [get().rush, get().asked] as const,
    ([rush, asked]) => {
      if (rush?.packed) return readPackedGame(scope, { ...rush.packed, length: rush.length }, get(), onPart);
      if (rush && !asked) ask(rush.length - get().recording.length);
    },
  );
  // The request stays, so that the fault is on show until its bot is mended.
  scope.onChange(
    () => ticks.getState().fault,
    (fault) => {
      if (!fault) return;
      if (get().rush?.isSkip) set({ rush: undefined });
      timeline.load(get().recording.length, shownStep());
    },
  );

  scope.onLeave(() => {
    const { rush } = get();
    if (!rush || rush.isSkip) settle(shownStep());
  });

  function load(game: Game, step?: number, rush?: Rush): void {
    const you = game.seats.indexOf("you");
    ticks.reset();
    set({ ...game, driver: game.driver ?? (you < 0 ? undefined : you) }, true);
    if (rush?.packed) keeper.adopt(game.recording, rush.packed, rush.length, rush.packed.id);
    settle(step);
    if (rush && rush.length > 0) set({ rush });
  }

  return { ...store, timeline, ticks, bests, typed, load, ask, settle };
}
