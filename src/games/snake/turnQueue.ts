import type { Direction } from "./world";

const MAX_QUEUED = 3;

/** Keys typed faster than ticks pass. One is used a tick, so a quick U-turn is not lost. */
export class TurnQueue {
  private turns: Direction[] = [];

  push(turn: Direction, heading: Direction | null): void {
    if (this.turns.length < MAX_QUEUED && turn !== (this.turns.at(-1) ?? heading)) this.turns.push(turn);
  }

  take(): Direction | undefined {
    return this.turns.shift();
  }

  clear(): void {
    this.turns = [];
  }
}
