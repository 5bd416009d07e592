import { timeLeft } from "../common/words";
import type { League } from "./league";
import type { Referee } from "./run";

/** A league that is over sooner than this needs no advice. */
const PATIENCE_MS = 10_000;

/** How fast a league goes, and whose code the time goes to. */
export class Pace {
  private readonly startedAt: number;
  private readonly spentBy: number[];
  private spent = 0;
  private played = 0;

  constructor(
    private readonly league: League,
    private readonly now: () => number,
  ) {
    this.startedAt = now();
    this.spentBy = league.entrants.map(() => 0);
  }

  get elapsed(): number {
    return this.now() - this.startedAt;
  }

  /** A referee whose pulses are timed. */
  timing(referee: Referee): Referee {
    return {
      dismiss: () => referee.dismiss(),
      play: async (assignment, onPulse) => {
        let running: number | undefined;
        let since = this.now();
        const lap = (seat?: number): void => {
          const ms = this.now() - since;
          this.spent += ms;
          const entrant = running === undefined ? undefined : assignment.fixture.entrants[running];
          if (entrant !== undefined) this.spentBy[entrant] += ms;
          since += ms;
          running = seat;
        };
        const played = await referee.play(assignment, (seat) => {
          lap(seat);
          onPulse(seat);
        });
        lap();
        this.played++;
        return played;
      },
    };
  }

  /** Such as "3 min". None before the first result. */
  timeFor(fixturesLeft: number): string | undefined {
    return this.played > 0 ? timeLeft(this.elapsed, this.played, this.played + fixturesLeft) : undefined;
  }

  /** A sentence on the entrant that takes most of a long league's time, if one does. */
  slowest(): string | undefined {
    const at = this.spentBy.findIndex((ms) => ms > this.spent / 2);
    if (at < 0 || this.elapsed < PATIENCE_MS) return undefined;
    return `${this.league.entrants[at].name} takes ${Math.round((100 * this.spentBy[at]) / this.spent)}% of the time.`;
  }
}
