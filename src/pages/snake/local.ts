// What the user can do to the local game.

import { notesUpTo } from "../../games/bot";
import { MAX_TICKS } from "../../games/snake/recording";
import type { Controller } from "../../games/snake/stored/replay";
import { type Direction, type Field, RULEBOOK, snakeOf } from "../../games/snake/world";
import type { Scope } from "../../shell/state/scope";
import { createEngine, type Engine } from "./engine";
import { freshGame, RIVALS } from "./game";
import { isBusy, isOpening } from "./phase";
import type { SavedGames } from "./savedGames";

const REWIND_TICKS = 8;

export interface Local extends Engine {
  restart(change: { field?: Field; seats?: readonly Controller[]; seed?: number }): void;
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
  /** Stops a skip, or the opening of a game, where it has got to. */
  halt(): void;
}

export function createLocal(scope: Scope, savedGames: SavedGames): Local {
  const { drafts, library } = scope.shell;
  const engine = createEngine(scope, savedGames);
  const { getState: get, setState: set, timeline, typed, load, ask, settle } = engine;
  const shownStep = (): number => timeline.getState().step;

  /** Goes on from the step on show with the user at the wheel. Back returns to any later ticks. */
  function branch(driver: number, goOn: () => void): void {
    const { recording, notes, isPractice, driver: before } = get();
    const step = shownStep();
    const isCut = step < recording.length;
    scope.undoableIf(isCut || driver !== before, () => {
      if (isCut) {
        recording.cutAt(step);
        savedGames.cut(recording);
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
    const { recording, driver, phase } = get();
    const { step, length, isOpenEnded } = timeline.getState();
    if (phase.name === "armed") return phase.id;
    return phase.name === "ready" && isOpenEnded && step === length ? snakeOf(recording.latest, driver)?.id : undefined;
  }

  function arm(id: number): void {
    scope.batch(() => {
      settle(shownStep());
      set({ phase: { name: "armed", id, step: shownStep() } });
    });
  }

  return {
    ...engine,
    steered,
    arm,
    restart({ field, seats, seed }) {
      const { recording, seats: before } = get();
      const next = field ?? recording.start;
      if (before.length > 1) drafts.setState({ "snake.rivals": before.slice(1).join() });
      const rivals = (drafts.getState()["snake.rivals"]?.split(",") as Controller[] | undefined) ?? RIVALS;
      const getsRivals = RULEBOOK[recording.start.rules].isAlone && !RULEBOOK[next.rules].isAlone;
      const wanted = seats ?? (getsRivals ? [before[0], ...rivals] : before);
      const isSameSetup = !field && !seats && seed === undefined;
      const game = freshGame(
        next,
        wanted,
        seed ?? (isSameSetup ? scope.shell.freshSeed() : get().seed),
        library.getState(),
      );
      scope.undoableIf(recording.length > 0 || isBusy(get().phase) || !isSameSetup, () => load(game));
    },
    steer(direction) {
      const id = steered();
      if (id === undefined) return;
      const goOn = (): void => {
        typed.push(direction, snakeOf(get().recording.latest, id)?.heading ?? null);
        timeline.play();
      };
      if (get().phase.name === "armed") branch(id, goOn);
      else goOn();
    },
    takeable(preferred) {
      const { recording, seats, driver, phase } = get();
      const { step, length, isOpenEnded } = timeline.getState();
      if (isBusy(phase) || steered() !== undefined || (step === length && !isOpenEnded)) return undefined;
      const world = recording.worldAt(step);
      if (seats.includes("you")) return snakeOf(world, driver)?.id;
      return (snakeOf(world, preferred) ?? snakeOf(world, driver) ?? world.snakes[0])?.id;
    },
    rewind() {
      const { recording, driver } = get();
      if (driver === undefined) return;
      let step = shownStep() - 1;
      while (step > Math.max(0, shownStep() - REWIND_TICKS) && snakeOf(recording.worldAt(step - 1), driver)) step--;
      scope.batch(() => {
        timeline.seek(step);
        arm(driver);
      });
    },
    join() {
      const { recording, driver, phase } = get();
      const isAbsent = driver !== undefined && !snakeOf(recording.worldAt(shownStep()), driver);
      if (isAbsent && !isBusy(phase) && !RULEBOOK[recording.start.rules].isAlone && shownStep() < MAX_TICKS)
        branch(driver, () => ask(1, true));
    },
    skipToEnd() {
      scope.batch(() => {
        settle();
        if (timeline.getState().isOpenEnded) set({ phase: { name: "skipping" } });
      });
    },
    halt() {
      const { phase } = get();
      // A link's game is cut short by this, so Back returns to the whole.
      scope.undoableIf(isOpening(phase), () => {
        if (phase.name === "unpacking") savedGames.cut(get().recording);
        settle(shownStep());
      });
    },
  };
}
