// Makes the local game grow: the worker plays its ticks, or they are unpacked, and they are recorded here.

import type { StoreApi } from "zustand/vanilla";
import type { Result } from "../../common/result";
import { MAX_TICKS, Recording } from "../../games/snake/recording";
import { TurnQueue } from "../../games/snake/turnQueue";
import { emptyWorld, snakeOf, TERMINAL_FIELD, TICKS_PER_SECOND } from "../../games/snake/world";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { SPEEDS, type Timeline } from "../../shell/state/timeline";
import { readPackedGame } from "../../views/snake/reader";
import type { TicksInput } from "../../workers/jobs/snake";
import { BESTS_FORMAT, type Bests, fieldKey } from "./bests";
import { type LocalGame, namesOf } from "./game";
import { isBusy, isOpening, type Opening, type Phase, READY } from "./phase";
import type { SavedGames } from "./savedGames";

/** It plays a fill of 30×30 in about half a minute. */
const FAST_FORWARD = 150;
const BATCH_TICKS = 1000;

export interface LocalState extends LocalGame {
  readonly phase: Phase;
  /** By the clock, when the user's snake died in play. */
  readonly diedAt?: number;
  /** The ticks that the worker is playing. */
  readonly asked?: TicksInput;
}

export interface Engine extends StoreApi<LocalState> {
  readonly timeline: Timeline;
  readonly ticks: Task<"snakeTicks">;
  readonly bests: Saved<Bests>;
  /** The user's turns for the coming ticks. */
  readonly typed: TurnQueue;
  load(game: LocalGame, step?: number, opening?: Opening): void;
  /** Asks the worker for up to so many ticks, in the first of which the user may join. */
  ask(most: number, joins?: boolean): void;
  /** Drops all that is on its way, and pauses at a step. */
  settle(step?: number): void;
  /** For when the game goes out of sight: play stops, but a game that is opening does not. */
  suspend(): void;
}

export function createEngine(scope: Scope, savedGames: SavedGames): Engine {
  const { clock, library, notices, storage } = scope.shell;
  const store = scope.store<LocalState>({
    seed: 0,
    seats: [],
    recording: new Recording(emptyWorld(TERMINAL_FIELD)),
    notes: {},
    phase: READY,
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
      const batch = yours ? 1 : Math.min(most, BATCH_TICKS, MAX_TICKS - recording.length);
      set({ asked: { world: recording.latest, seed, seats: cast, most: batch, yours } });
    });
  }

  function record(batch: { ticks: Recording["events"]; notes: LocalGame["notes"] }): void {
    const { recording, notes, driver, asked, phase, isPractice } = get();
    for (const [at, lines] of Object.entries(batch.notes)) notes[recording.length + Number(at)] = lines;
    for (const events of batch.ticks) recording.append(events);
    const yours = snakeOf(recording.latest, driver);
    const key = fieldKey(recording.start);
    // A snake that dies on food has grown by it.
    const death = asked?.yours && recording.resultAt(recording.length).deaths.find(({ id }) => id === driver);
    const length = yours?.body.length ?? death?.length ?? 0;
    if (!isPractice && length > (bests.getState().lengths[key] ?? 1))
      bests.update(({ lengths }) => ({ lengths: { ...lengths, [key]: Math.max(lengths[key] ?? 1, length) } }));
    const hasDied = asked?.yours !== undefined && !asked.yours.joins && !yours;
    set({ asked: undefined, ...(hasDied && { diedAt: clock.now() }) });
    if (hasDied) timeline.pause();
    grown();
    if (phase.name === "skipping" && recording.ending) settle();
    if (phase.name === "recomputing" && (recording.length >= phase.length || recording.ending)) settle(phase.step);
  }

  function onPart(opening: Opening, isWhole: Result<boolean>): void {
    if (!isWhole.ok) {
      savedGames.cut(get().recording);
      notices.notify({ topic: "file", text: `The rest of this game cannot be opened: ${isWhole.error}` });
    }
    grown();
    if (!isWhole.ok || isWhole.value) settle(opening.step);
  }

  function grown(): void {
    const { ending, length } = get().recording;
    savedGames.packAhead(get());
    timeline.setState({ isOpenEnded: !ending });
    timeline.grow(length);
  }

  function settle(step?: number): void {
    typed.clear();
    set({ phase: READY, asked: undefined });
    timeline.load(get().recording.length, step);
    grown();
  }

  scope.watch(timeline.getState, ({ step, isPlaying }) => {
    const { phase } = get();
    if (phase.name === "armed" && (phase.step !== step || isPlaying)) set({ phase: READY });
    if (isBusy(phase) && isPlaying) timeline.pause();
  });
  scope.watch(
    () => [get().phase, get().asked] as const,
    ([phase, asked]) => {
      if (phase.name === "unpacking")
        return readPackedGame(scope, { ...phase.packed, length: phase.length }, get(), (part) => onPart(phase, part));
      if (phase.name === "recomputing" && !asked) ask(phase.length - get().recording.length);
      if (phase.name === "skipping" && !asked) ask(MAX_TICKS);
    },
  );
  // The request stays, so that the fault is on show until its bot is mended.
  scope.onChange(
    () => ticks.getState().fault,
    (fault) => {
      if (!fault) return;
      if (get().phase.name === "skipping") set({ phase: READY });
      timeline.load(get().recording.length, shownStep());
    },
  );

  function suspend(): void {
    if (!isOpening(get().phase)) settle(shownStep());
  }
  scope.onLeave(suspend);

  function load(game: LocalGame, step?: number, opening?: Opening): void {
    const you = game.seats.indexOf("you");
    ticks.reset();
    set({ ...game, driver: game.driver ?? (you < 0 ? undefined : you), phase: READY }, true);
    if (opening?.name === "unpacking") savedGames.adopt(game.recording, opening.packed, opening.length, opening.id);
    settle(step);
    if (opening && opening.length > 0) set({ phase: opening });
  }

  return { ...store, timeline, ticks, bests, typed, load, ask, settle, suspend };
}
