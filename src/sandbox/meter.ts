import { BOT_LIMITS } from "../games/bot";

/** Leaving the interpreter, for `Math.random` or `console.log`, takes about as long as this many steps. */
const STEPS_PER_HOST_CALL = 200;
const PULSE_MS = 250;
/** How long one call's whole budget lasts by the bot's clock. */
const BUDGET_MS = 5000;

/** Counts the work of one call at a time, and pulses while that call is within its budget. */
export class Meter {
  private steps = 0;
  private budget = Infinity;
  private mostMs = Infinity;
  private largestEarlierShare = 0;
  private earlierShares = 0;
  private startedAt = 0;
  private pulsedAt = -Infinity;

  constructor(private readonly pulse: () => void) {}

  get isSpent(): boolean {
    return this.steps > this.budget;
  }

  /** Of this call's budget, from 0 to 1. */
  get share(): number {
    return Math.min(1, this.steps / this.budget);
  }

  get largestShare(): number {
    return Math.max(this.share, this.largestEarlierShare);
  }

  /** The bot's clock, in ms. It follows the work done, so that a bot which watches it plays alike on any machine. */
  get clock(): number {
    return (this.earlierShares + this.share) * BUDGET_MS;
  }

  startCall(budget: number, mostMs: number = BOT_LIMITS.callMs): void {
    this.earlierShares += this.share;
    this.largestEarlierShare = this.largestShare;
    this.budget = budget;
    this.mostMs = mostMs;
    this.steps = 0;
    this.startedAt = performance.now();
    this.pulseIfDue(this.startedAt);
  }

  countHostCall(): void {
    this.steps += STEPS_PER_HOST_CALL;
  }

  /** Counts some thousands of steps. True ends the call. */
  count(steps: number): boolean {
    const now = performance.now();
    // A built-in function is one step however long it takes, so a loop of long ones could go on for hours.
    this.steps += now - this.startedAt > this.mostMs ? Infinity : steps;
    // A promise can swallow the interruption and carry on. Silence then hands the bot to the watchdog.
    if (!this.isSpent) this.pulseIfDue(now);
    return this.isSpent;
  }

  private pulseIfDue(now: number): void {
    if (now - this.pulsedAt < PULSE_MS) return;
    this.pulsedAt = now;
    this.pulse();
  }
}
