import { type Death, type TickEvents, type TickResult, tick } from "./tick";
import { hasFilledField, isGameOver, snakeOf, type World } from "./world";

/** Nearly three hours of play. */
export const MAX_TICKS = 100_000;

/** A tick costs more the more snakes it moves, so checkpoints lie this many snakes' moves apart, within a bound. */
const MOVES_PER_CHECKPOINT = 256;
const FEWEST_TICKS_PER_CHECKPOINT = 32;

interface Meal {
  readonly step: number;
  readonly id: number;
  /** The snake's, after it. */
  readonly length: number;
}

/** A game as a start and each tick's events. Step n is the world after n of them; checkpoints make any step quick. */
export class Recording {
  // These three grow in place, in order of step.
  readonly events: TickEvents[] = [];
  readonly deaths: { readonly step: number; readonly death: Death }[] = [];
  /** Enough to chart each snake's length without playing the game again. */
  readonly meals: Meal[] = [];
  latest: World;
  private readonly checkpoints: { readonly step: number; readonly world: World }[];

  constructor(
    readonly start: World,
    events: readonly TickEvents[] = [],
  ) {
    this.latest = start;
    this.checkpoints = [{ step: 0, world: start }];
    for (const each of events) this.append(each);
  }

  get length(): number {
    return this.events.length;
  }

  /** Why no tick can follow, if none can. */
  get ending(): "filled" | "dead" | "limit" | undefined {
    if (isGameOver(this.latest)) return hasFilledField(this.latest) ? "filled" : "dead";
    return this.length >= MAX_TICKS ? "limit" : undefined;
  }

  append(events: TickEvents): void {
    const { world, ate, deaths } = tick(this.latest, events);
    const step = this.events.push(events);
    for (const id of ate) this.meals.push({ step, id, length: (snakeOf(this.latest, id)?.body.length ?? 0) + 1 });
    for (const death of deaths) this.deaths.push({ step, death });
    this.latest = world;
    const gap = step - this.checkpoints[this.checkpoints.length - 1].step;
    if (gap >= Math.max(FEWEST_TICKS_PER_CHECKPOINT, MOVES_PER_CHECKPOINT / (world.snakes.length || 1))) {
      this.checkpoints.push({ step, world });
    }
  }

  worldAt(step: number): World {
    if (step === this.length) return this.latest;
    const checkpoint = this.checkpoints[countUpTo(step, this.checkpoints) - 1];
    let { world } = checkpoint;
    for (let at = checkpoint.step; at < step; at++) world = tick(world, this.events[at]).world;
    return world;
  }

  /** The tick that led to a step. */
  resultAt(step: number): TickResult {
    return step === 0
      ? { world: this.start, ate: [], deaths: [] }
      : tick(this.worldAt(step - 1), this.events[step - 1]);
  }

  /** Forgets all that comes after a step. */
  cutAt(step: number): void {
    this.latest = this.worldAt(step);
    this.events.length = step;
    for (const list of [this.checkpoints, this.deaths, this.meals]) list.length = countUpTo(step, list);
  }
}

function countUpTo(step: number, list: readonly { readonly step: number }[]): number {
  return list.findLastIndex((entry) => entry.step <= step) + 1;
}
