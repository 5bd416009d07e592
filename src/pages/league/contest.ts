// The running of the league on show, and its results.
import type { StoreApi } from "zustand/vanilla";
import { isRulesError } from "../../games/bot";
import type { Played } from "../../games/descriptor";
import { faultInLeague, type League } from "../../league/league";
import { gamesThatFit } from "../../league/memory";
import { Pace } from "../../league/pace";
import { runLeague } from "../../league/run";
import { Schedule } from "../../league/schedule";
import { type Standing, standingsOf } from "../../league/standings";
import type { Scope } from "../../shell/state/scope";
import { createArchive } from "./archive";

/** The standings are worked out afresh from all results, so not after every game. */
const REDRAW_MS = 300;

export interface ContestState {
  readonly league: League;
  readonly results: readonly Played[];
  readonly standings: readonly Standing[];
  readonly fixtures: number;
  readonly status: "idle" | "running" | "stopped" | "done";
  /** While it runs: the time left, and who takes most of it. */
  readonly outlook?: string;
  /** Why it cannot be held, or could not go on. */
  readonly fault?: string;
}

export interface Contest extends StoreApi<ContestState> {
  /** Stops any other league, and shows what has been played of this one. */
  show(league: League): void;
  /** Plays what is left. */
  run(): void;
  stop(): void;
  /** Stores what a running league has so far. */
  keep(): void;
}

export function createContest(scope: Scope, first: League): Contest {
  const { clock, referees } = scope.shell;
  const archive = createArchive(scope.shell);
  const scheduleOf = (league: League): Schedule | undefined =>
    faultInLeague(league) ? undefined : new Schedule(league, archive.find(league));
  const store = scope.store(stateOf(first, undefined));
  let running: { readonly schedule: Schedule; readonly control: AbortController } | undefined;
  let cancelRedraw: (() => void) | undefined;

  function stateOf(league: League, schedule: Schedule | undefined, isRunning = false): ContestState {
    const results = schedule?.results ?? [];
    const status = isRunning ? "running" : schedule?.isOver ? "done" : results.length > 0 ? "stopped" : "idle";
    return {
      league,
      results,
      status,
      standings: standingsOf(league, results),
      fixtures: schedule?.total ?? 0,
      fault: faultInLeague(league),
    };
  }

  function keep(): void {
    if (running?.schedule.results.length) archive.keep(store.getState().league, running.schedule.results);
  }

  function stop(fault?: string): void {
    if (!running) return;
    keep();
    const { schedule, control } = running;
    running = undefined;
    control.abort();
    cancelRedraw?.();
    cancelRedraw = undefined;
    store.setState({ ...stateOf(store.getState().league, schedule), fault }, true);
  }
  scope.onLeave(stop);

  return {
    ...store,
    keep,
    stop: () => stop(),
    show(league) {
      const shown = store.getState().league;
      if (
        JSON.stringify([league.terms, league.entrants]) === JSON.stringify([shown.terms, shown.entrants]) &&
        store.getState().fixtures > 0
      )
        return;
      stop();
      store.setState(stateOf(league, scheduleOf(league)), true);
    },
    run() {
      const { league } = store.getState();
      const schedule = running ? undefined : scheduleOf(league);
      if (!schedule || schedule.isOver) return;
      const control = new AbortController();
      const pace = new Pace(league, clock.now);
      const redraw = (): void => {
        cancelRedraw = undefined;
        const state = stateOf(league, schedule, true);
        const left = pace.timeFor(state.fixtures - state.results.length);
        const slowest = pace.slowest();
        const outlook = [left && `About ${left} left.`, slowest && `${slowest} A smaller budget would end it sooner.`];
        store.setState({ ...state, outlook: outlook.filter(Boolean).join(" ") }, true);
      };
      const onResult = (): void => {
        cancelRedraw ??= clock.after(REDRAW_MS, redraw);
      };
      running = { schedule, control };
      redraw();
      const size = Math.min(referees.size, gamesThatFit(league));
      runLeague(schedule, { size, hire: () => pace.timing(referees.hire()), signal: control.signal, onResult }).then(
        () => control.signal.aborted || stop(),
        (error: Error) =>
          control.signal.aborted ||
          stop(isRulesError(error) ? error.message : `The league could not go on: ${error.message}`),
      );
    },
  };
}
