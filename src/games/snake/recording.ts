import { type Death, type TickEvents, type TickResult, tick } from "./tick";
import type { World } from "./world";

/** Nearly three hours of play. */
export const MAX_TICKS = 100_000;

const CHECKPOINT_EVERY = 32;

/** A game as a start and each tick's events. Step n is the world after n of them; checkpoints make any step quick. */
export class Recording {
  readonly events: TickEvents[] = [];
  deaths: readonly { readonly step: number; readonly death: Death }[] = [];
  latest: World;
  private readonly checkpoints: World[];

  constructor(
    readonly start: World,
    events: readonly TickEvents[] = [],
  ) {
    this.latest = start;
    this.checkpoints = [start];
    for (const each of events) this.append(each);
  }

  get length(): number {
    return this.events.length;
  }

  append(events: TickEvents): void {
    const { world, deaths } = tick(this.latest, events);
    const step = this.events.push(events);
    this.latest = world;
    if (deaths.length > 0) this.deaths = this.deaths.concat(deaths.map((death) => ({ step, death })));
    if (step % CHECKPOINT_EVERY === 0) this.checkpoints.push(world);
  }

  worldAt(step: number): World {
    if (step === this.length) return this.latest;
    const checkpoint = Math.floor(step / CHECKPOINT_EVERY);
    let world = this.checkpoints[checkpoint];
    for (let at = checkpoint * CHECKPOINT_EVERY; at < step; at++) world = tick(world, this.events[at]).world;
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
    this.checkpoints.length = Math.floor(step / CHECKPOINT_EVERY) + 1;
    this.deaths = this.deaths.filter((death) => death.step <= step);
  }
}
