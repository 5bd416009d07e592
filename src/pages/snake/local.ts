// The local game. The worker plays its ticks, and they are recorded here.
import type { StoreApi } from "zustand/vanilla";
import { notesUpTo } from "../../bots/bot";
import { PART_TICKS, playPart, type Reel } from "../../bots/files/reel";
import type { Seat } from "../../bots/files/replay";
import { MAX_TICKS, Recording } from "../../games/snake/recording";
import { TurnQueue } from "../../games/snake/turnQueue";
import {
  type Direction,
  emptyWorld,
  type Field,
  RULEBOOK,
  snakeOf,
  TERMINAL_FIELD,
  TICKS_PER_SECOND,
} from "../../games/snake/world";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { SPEEDS, type Timeline } from "../../shell/state/timeline";
import type { TicksInput } from "../../workers/jobs/snake";
import { BESTS_FORMAT, type Bests, fieldKey } from "./bests";
import { freshGame, type Game, namesOf, RIVALS } from "./game";
import type { Keeper } from "./keeper";

/** It plays a fill of 30×30 in about half a minute. */
const FAST_FORWARD = 150;
const BATCH_TICKS = 1000;
const REWIND_TICKS = 8;

/** The game is hurrying to a length: read from a reel, or else played. */
export interface Rush {
  readonly length: number;
  /** The step to show then, if not the last. */
  readonly step?: number;
  readonly reel?: Reel & { readonly id?: string };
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

export interface Local extends StoreApi<LocalState> {
  readonly timeline: Timeline;
  readonly ticks: Task<"snakeTicks">;
  readonly bests: Saved<Bests>;
  load(game: Game, step?: number, rush?: Rush): void;
  restart(change: { field?: Field; seats?: readonly Seat[]; seed?: number }): void;
  /** The snake that a steer would turn now. */
  steered(): number | undefined;
  steer(direction: Direction): void;
  /** The snake that could be taken over at the step on show: the user's own, or else the preferred one. */
  takeable(preferred?: number): number | undefined;
  arm(id: number): void;
  /** Goes to just before the death on show, ready to steer. */
  rewind(): void;
  /** Gives the user a new snake in a battle, which waits for its first steer. */
  join(): void;
  skipToEnd(): void;
  /** Ends any rush or tick on its way. */
  halt(): void;
}

export function createLocal(scope: Scope, keeper: Keeper): Local {
  const { clock, drafts, library, notices, storage } = scope.shell;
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
  const ticks = scope.task("snakeTicks", { isMove: true, onDone: (batch) => scope.together(() => record(batch)) });
  const shownStep = (): number => timeline.getState().step;
  let cancelRead: (() => void) | undefined;

  function ask(most: number, joins = false): void {
    const { seed, seats, recording, driver } = get();
    const names = namesOf(seats, library.getState());
    const cast = seats.map((seat, id) => ({
      name: names[id],
      choice: seat === "you" || seat === "none" || id === driver ? undefined : seat,
    }));
    const isSteered = joins || snakeOf(recording.latest, driver) !== undefined;
    const yours = driver !== undefined && isSteered ? { id: driver, turn: typed.take(), joins } : undefined;
    scope.together(() => {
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

  function readPart({ reel, length, step }: Rush): void {
    const { recording, notes } = get();
    const part = playPart(recording, reel?.parts[recording.length / PART_TICKS] ?? "", length);
    if (part.ok) Object.assign(notes, notesUpTo(part.value, length));
    else {
      keeper.cut(recording);
      notices.notify({ topic: "file", text: `The rest of this game cannot be opened: ${part.error}` });
    }
    grown();
    if (!part.ok || recording.length >= length) settle(step);
  }

  function grown(): void {
    const { ending, length } = get().recording;
    keeper.packAhead(get());
    timeline.setState({ isOpenEnded: !ending });
    timeline.grow(length);
  }

  /** Drops all that is on its way, and pauses at a step. */
  function settle(step?: number): void {
    cancelRead?.();
    cancelRead = undefined;
    typed.clear();
    set({ rush: undefined, asked: undefined, armed: undefined });
    timeline.load(get().recording.length, step);
    grown();
  }

  let shownFault: unknown;
  scope.derive(() => {
    const { rush, asked, armed, recording } = get();
    const { step, isPlaying } = timeline.getState();
    if (armed && (armed.step !== step || isPlaying)) set({ armed: undefined });
    if (rush && isPlaying) timeline.pause();
    if (rush?.reel)
      cancelRead ??= clock.after(0, () => {
        cancelRead = undefined;
        scope.together(() => readPart(rush));
      });
    else if (rush && !asked) ask(rush.length - recording.length);
    ticks.aim(get().asked, { choices: get().asked?.seats.map(({ choice }) => choice) });
    ticks.ensure();
    // The request stays, so that the fault is on show until its bot is mended.
    const { fault } = ticks.getState();
    if (fault && fault !== shownFault) {
      if (rush?.isSkip) set({ rush: undefined });
      timeline.load(recording.length, step);
    }
    shownFault = fault;
  });

  scope.onLeave(() => {
    cancelRead?.();
    cancelRead = undefined;
    const { rush } = get();
    if (!rush || rush.isSkip) settle(shownStep());
  });

  function load(game: Game, step?: number, rush?: Rush): void {
    const you = game.seats.indexOf("you");
    ticks.reset();
    set({ ...game, driver: game.driver ?? (you < 0 ? undefined : you) }, true);
    if (rush?.reel) keeper.adopt(game.recording, rush.reel, rush.length, rush.reel.id);
    settle(step);
    if (rush && rush.length > 0) set({ rush });
  }

  /** Goes on from the step on show with the user at the wheel. Back returns to any later ticks. */
  function branch(driver: number, goOn: () => void): void {
    const { recording, notes, isPractice, driver: before } = get();
    const step = shownStep();
    const isCut = step < recording.length;
    (isCut || driver !== before ? scope.replace : scope.together)(() => {
      if (isCut) {
        recording.cutAt(step);
        keeper.cut(recording);
      }
      const takesLife = snakeOf(recording.latest, driver) !== undefined && (isCut || driver !== before);
      set({
        driver,
        notes: { ...notesUpTo(notes, step) },
        isScripted: false,
        isPractice: takesLife || (isPractice && snakeOf(recording.latest, driver) !== undefined),
      });
      settle(step);
      goOn();
    });
  }

  function steered(): number | undefined {
    const { recording, driver, armed, rush } = get();
    const { step, length, isOpenEnded } = timeline.getState();
    return armed?.id ?? (isOpenEnded && step === length && !rush ? snakeOf(recording.latest, driver)?.id : undefined);
  }

  function arm(id: number): void {
    scope.together(() => {
      settle(shownStep());
      set({ armed: { id, step: shownStep() } });
    });
  }

  return {
    ...store,
    timeline,
    ticks,
    bests,
    load,
    steered,
    arm,
    restart({ field, seats, seed }) {
      const { recording, seats: before } = get();
      const next = field ?? recording.start;
      if (before.length > 1) drafts.setState({ "snake.rivals": before.slice(1).join() });
      const rivals = (drafts.getState()["snake.rivals"]?.split(",") as Seat[] | undefined) ?? RIVALS;
      const getsRivals = RULEBOOK[recording.start.rules].isAlone && !RULEBOOK[next.rules].isAlone;
      const wanted = seats ?? (getsRivals ? [before[0], ...rivals] : before);
      const isSameSetup = !field && !seats && seed === undefined;
      const game = freshGame(
        next,
        wanted,
        seed ?? (isSameSetup ? scope.shell.freshSeed() : get().seed),
        library.getState(),
      );
      (recording.length > 0 || get().rush || !isSameSetup ? scope.replace : scope.together)(() => load(game));
    },
    steer(direction) {
      const id = steered();
      if (id === undefined) return;
      const goOn = (): void => {
        typed.push(direction, snakeOf(get().recording.latest, id)?.heading ?? null);
        timeline.play();
      };
      if (get().armed) branch(id, goOn);
      else goOn();
    },
    takeable(preferred) {
      const { recording, seats, driver, rush } = get();
      const { step, length, isOpenEnded } = timeline.getState();
      if (rush || steered() !== undefined || (step === length && !isOpenEnded)) return undefined;
      const world = recording.worldAt(step);
      if (seats.includes("you")) return snakeOf(world, driver)?.id;
      return (snakeOf(world, preferred) ?? snakeOf(world, driver) ?? world.snakes[0])?.id;
    },
    rewind() {
      const { recording, driver } = get();
      if (driver === undefined) return;
      let step = shownStep() - 1;
      while (step > Math.max(0, shownStep() - REWIND_TICKS) && snakeOf(recording.worldAt(step - 1), driver)) step--;
      scope.together(() => {
        timeline.seek(step);
        arm(driver);
      });
    },
    join() {
      const { recording, driver, rush } = get();
      const isAbsent = driver !== undefined && !snakeOf(recording.worldAt(shownStep()), driver);
      if (isAbsent && !rush && !RULEBOOK[recording.start.rules].isAlone && shownStep() < MAX_TICKS)
        branch(driver, () => ask(1, true));
    },
    skipToEnd() {
      scope.together(() => {
        settle();
        if (timeline.getState().isOpenEnded) set({ rush: { length: MAX_TICKS, isSkip: true } });
      });
    },
    halt() {
      const { rush } = get();
      // A link's game is cut short by this, so Back returns to the whole.
      (rush && !rush.isSkip ? scope.replace : scope.together)(() => {
        if (rush?.reel) keeper.cut(get().recording);
        settle(shownStep());
      });
    },
  };
}
