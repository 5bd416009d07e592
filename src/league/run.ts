import { RulesError } from "../games/bot";
import type { Played } from "../games/descriptor";
import { STUCK, startWatchdog } from "../sandbox/watchdog";
import { type Assignment, RULES_SEAT } from "./play";
import type { Schedule } from "./schedule";

/** A thread or a Web Worker that runs `playFixture`, and passes its pulses on. */
export interface Referee {
  play(assignment: Assignment, onPulse: (seat: number | undefined) => void): Promise<Played>;
  /** Ends it, whatever it is doing. */
  dismiss(): void;
}

export interface Staff {
  /** The most referees at once. */
  readonly size: number;
  hire(): Referee;
  /** Told whenever the schedule has a new result. */
  onResult?(result: Played): void;
  /** Stops the league. The schedule's results so far can start another. */
  readonly signal?: AbortSignal;
}

/** Plays what is left of a schedule. It fails only if a referee or a user's rules do, which no bot can bring about. */
export function runLeague(schedule: Schedule, { size, hire, onResult, signal }: Staff): Promise<void> {
  const idle: Referee[] = [];
  const busy = new Map<Referee, { stop(): void }>();

  return new Promise((resolve, reject) => {
    function end(settle: () => void): void {
      for (const referee of [...idle.splice(0), ...busy.keys()]) {
        release(referee);
        referee.dismiss();
      }
      settle();
    }

    /** False if it had been released already. */
    function release(referee: Referee): boolean {
      busy.get(referee)?.stop();
      return busy.delete(referee);
    }

    function begin(assignment: Assignment): void {
      const referee = idle.pop() ?? hire();
      let running: number | undefined;
      const watchdog = startWatchdog(() => {
        if (running === undefined) return;
        if (running === RULES_SEAT) return end(() => reject(new RulesError(`The rules file ${STUCK}`)));
        release(referee);
        referee.dismiss();
        begin({
          ...assignment,
          seats: assignment.seats.map((seat, at) => (at === running ? { ...seat, excluded: "stuck" } : seat)),
        });
      });
      busy.set(referee, watchdog);
      referee
        .play(assignment, (seat) => {
          running = seat;
          watchdog.feed();
        })
        .then(
          (result) => {
            if (!release(referee)) return;
            idle.push(referee);
            schedule.report(result);
            onResult?.(result);
            proceed();
          },
          // One that was dismissed may fail as it likes.
          (error) => (busy.has(referee) ? Promise.reject(error) : undefined),
        )
        .catch((error) => end(() => reject(error)));
    }

    function proceed(): void {
      if (schedule.isOver || signal?.aborted) {
        end(resolve);
        return;
      }
      while (busy.size < size) {
        const assignment = schedule.take();
        if (!assignment) return;
        begin(assignment);
      }
    }

    signal?.addEventListener("abort", proceed, { once: true });
    proceed();
  });
}
