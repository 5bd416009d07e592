import type { League } from "../../league/league";
import type { Pace } from "../../league/pace";
import type { Schedule } from "../../league/schedule";
import { bar, clearStatus, showStatus, warn } from "../statusLine";

const REDRAW_MS = 200;

/** Keeps a line of progress up to date, and says once who holds the league up. Returns the function that ends it. */
export function showProgress({ game, terms }: League, schedule: Schedule, pace: Pace): () => void {
  const timeLeft = (): string | undefined => pace.timeFor(schedule.total - schedule.results.length);
  let hasAdvised = false;

  const timer = setInterval(() => {
    const slowest = hasAdvised ? undefined : pace.slowest();
    if (slowest) {
      hasAdvised = true;
      const tenth = Number(((terms.budget ?? 1) / 10).toPrecision(3));
      const left = timeLeft() ? ` About ${timeLeft()} are left.` : "";
      warn(`${slowest}${left} --budget ${tenth} gives every bot a tenth as much work a call.`);
    }
    showStatus(() => {
      const times = [`${Math.floor(pace.elapsed / 1000)} s`, timeLeft() && `about ${timeLeft()} left`].filter(Boolean);
      return `${bar(schedule.results.length, schedule.total)} ${game.words.fixtures}, ${times.join(", ")}`;
    });
  }, REDRAW_MS);

  return () => {
    clearInterval(timer);
    clearStatus();
  };
}
