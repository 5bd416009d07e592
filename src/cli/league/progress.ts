import type { League } from "../../league/league";
import type { Pace } from "../../league/pace";
import type { Schedule } from "../../league/schedule";
import { bar, keepStatus, warn } from "../statusLine";

/** Keeps a line of progress up to date, and says once who holds the league up. Returns the function that ends it. */
export function showProgress({ game, terms }: League, schedule: Schedule, pace: Pace): () => void {
  const timeLeft = (): string | undefined => pace.timeFor(schedule.total - schedule.results.length);
  let hasAdvised = false;

  function advise(): void {
    const slowest = hasAdvised ? undefined : pace.slowest();
    if (!slowest) return;
    hasAdvised = true;
    const tenth = Number(((terms.budget ?? 1) / 10).toPrecision(3));
    const left = timeLeft() ? ` About ${timeLeft()} are left.` : "";
    warn(`${slowest}${left} --budget ${tenth} gives every bot a tenth as much work a call.`);
  }

  function progress(): string {
    const times = [`${Math.floor(pace.elapsed / 1000)} s`, timeLeft() && `about ${timeLeft()} left`].filter(Boolean);
    return `${bar(schedule.results.length, schedule.total)} ${game.words.fixtures}, ${times.join(", ")}`;
  }

  return keepStatus(progress, advise);
}
