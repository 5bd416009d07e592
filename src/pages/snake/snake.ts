// The local snake game. The rules run here; the bots think in the worker.

import { create } from "zustand";
import type { Notes } from "../../bots/bot";
import { notesUpTo } from "../../bots/bot";
import type { Seat } from "../../bots/files/replay";
import { seeded } from "../../games/random";
import { advance } from "../../games/snake/advance";
import { openingWorld } from "../../games/snake/opening";
import { MAX_TICKS, Recording } from "../../games/snake/recording";
import { BOTS_REJOIN_EVERY } from "../../games/snake/roster";
import { TurnQueue } from "../../games/snake/turnQueue";
import {
  type Direction,
  emptyWorld,
  type Field,
  isGameOver,
  RULEBOOK,
  snakeOf,
  TERMINAL_FIELD,
  TICKS_PER_SECOND,
} from "../../games/snake/world";
import { nameOf } from "../../shell/state/library";
import { createTask } from "../../shell/state/task";
import { createTimeline } from "../../shell/state/timeline";
import { planTask, useSnakeView } from "./snakeView";

export interface LocalGame {
  readonly seed: number;
  readonly seats: readonly Seat[];
  /** Grows in place; `snakeTimeline` tells when. */
  readonly recording: Recording;
  readonly notes: Notes;
  /** The id of the snake that the user steers. */
  readonly driver?: number;
}

export const useSnake = create<LocalGame & { readonly games: number }>(() => ({
  seed: 0,
  seats: [],
  recording: new Recording(emptyWorld(TERMINAL_FIELD)),
  notes: {},
  games: 0,
}));

export const turnsTask = createTask("snakeTurns", { keepsBots: true });
export const snakeTimeline = createTimeline({ stepsPerSecond: TICKS_PER_SECOND, extend: playTick });

const { getState: get, setState: set } = useSnake;
const typedTurns = new TurnQueue();
let wantsToJoin = false;

/** Equal names get a number. */
function namesOf(seats: readonly Seat[]): string[] {
  return seats.map((seat, id) => {
    const earlier = seats.slice(0, id).filter((other) => other === seat).length;
    const name = seat === "you" || seat === "none" ? "You" : nameOf(seat).slice(0, 32);
    return earlier > 0 && seat !== "none" ? `${name} ${earlier + 1}` : name;
  });
}

function refreshOpenEnd(): void {
  const { latest, length } = get().recording;
  snakeTimeline.setState({ isOpenEnded: !isGameOver(latest) && length < MAX_TICKS });
}

function playTick(): Promise<boolean> {
  const { seed, seats, recording, driver } = get();
  const world = recording.latest;
  const choices = seats.map((seat, id) => (seat === "you" || seat === "none" || id === driver ? undefined : seat));
  return turnsTask.run(
    { world, choices, seed },
    {
      choices,
      onDone({ turns, logs }) {
        const typed = typedTurns.take();
        if (typed && driver !== undefined) turns.set(driver, typed);
        const botsRejoin = !RULEBOOK[world.rules].isAlone && world.tick % BOTS_REJOIN_EVERY === 0;
        const joins = namesOf(seats)
          .map((name, id) => ({ id, name }))
          .filter(({ id }) => !snakeOf(world, id) && (id === driver ? wantsToJoin : botsRejoin && choices[id]));
        wantsToJoin = false;
        recording.append(advance(world, { turns, joins }, seeded(seed, world.tick)).events);
        if (logs.length > 0) set({ notes: { ...get().notes, [recording.length]: logs } });
        refreshOpenEnd();
        snakeTimeline.grow(recording.length);
      },
    },
  );
}

export function loadGame(game: LocalGame, step?: number): void {
  turnsTask.reset();
  planTask.reset();
  typedTurns.clear();
  wantsToJoin = false;
  snakeTimeline.load(0);
  const you = game.seats.indexOf("you");
  set({ ...game, driver: game.driver ?? (you < 0 ? undefined : you), games: get().games + 1 });
  refreshOpenEnd();
  snakeTimeline.load(game.recording.length, step);
}

export function newGame(field: Field, wanted: readonly Seat[], seed: number): void {
  const known = wanted.filter((seat) => seat !== "none");
  const seats = known.length === 0 ? ["you" as const] : known.slice(0, RULEBOOK[field.rules].mostSnakes);
  loadGame({ seed, seats, recording: new Recording(openingWorld(field, namesOf(seats), seed)), notes: {} });
}

/** Whether the user has a living snake at the end of the game so far, and is looking at that end. */
export function isAtTheWheel(): boolean {
  const { recording, driver } = get();
  const { step, length, isOpenEnded } = snakeTimeline.getState();
  return isOpenEnded && step === length && snakeOf(recording.latest, driver) !== undefined;
}

export function steer(direction: Direction): void {
  if (!isAtTheWheel()) return;
  typedTurns.push(direction, snakeOf(get().recording.latest, get().driver)?.heading ?? null);
  snakeTimeline.play();
}

/** Forgets all after the tick on show, and plays on with the user steering: their own snake, or else the chosen one. */
export function takeOver(): void {
  const { recording, seats, notes } = get();
  const { step } = snakeTimeline.getState();
  const world = recording.worldAt(step);
  const you = seats.indexOf("you");
  const driver =
    you >= 0 ? you : (snakeOf(world, useSnakeView.getState().focus)?.id ?? get().driver ?? world.snakes[0]?.id ?? 0);
  turnsTask.reset();
  typedTurns.clear();
  snakeTimeline.load(step);
  recording.cutAt(step);
  set({ driver, notes: notesUpTo(notes, step) });
  wantsToJoin = !snakeOf(world, driver);
  refreshOpenEnd();
  snakeTimeline.play();
}
