// Runs the bot in the editor against what it is meant for.
import type { StoreApi } from "zustand/vanilla";
import { seeded } from "../../common/random";
import type { BotChoice, BotCode } from "../../games/bot";
import { defaultGoal, type Rule } from "../../games/puzzle/rules";
import { scrambled } from "../../games/puzzle/shuffle";
import { RULEBOOK, type SnakeRules } from "../../games/snake/world";
import type { PlayerName } from "../../games/tictactoe/roster";
import type { Scope } from "../../shell/state/scope";
import type { AnyTask, Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { Position } from "../../workers/jobs/puzzle";
import type { Desk } from "./desk";

const DRAFT: BotChoice = "bot:draft";
export const LEAGUE_GAMES = 20;
export const LEAGUE_TICKS = 300;
const LEAGUE_RIVALS = ["random", "greedy", "astar"] as const;
/** Deep enough to tell heuristics apart, and shallow enough for a weak one to finish. */
const TRIAL_SHUFFLE = 20;
const RACED_HEURISTICS = [DRAFT, "misplaced", "distance", "patterns"] as const;
const RACE_LIMITS = { nodes: 2_000_000, stored: 1_000_000, seconds: 10 };

export interface TrialSettings {
  readonly opponent: PlayerName;
  readonly algorithm: "astar" | "idastar";
  readonly rule: Rule;
  readonly rules: SnakeRules;
  readonly seed: number;
}

export interface Trials extends StoreApi<TrialSettings> {
  readonly timeline: Timeline;
  readonly match: Task<"match">;
  readonly check: Task<"checkHeuristic">;
  readonly race: Task<"race">;
  readonly league: Task<"snakeLeague">;
  /** The last of the tasks that has begun. */
  latest(): AnyTask | undefined;
  /** The code has been edited since the run on show. */
  isStale(): boolean;
  position(): Position;
  change(change: Partial<TrialSettings>): void;
  run(): void;
}

export function createTrials(scope: Scope, desk: Desk): Trials {
  const store = scope.store<TrialSettings>({
    opponent: "house",
    algorithm: "astar",
    rule: "knight",
    rules: "battle",
    seed: 1,
  });
  const timeline = scope.timeline({ stepsPerSecond: 2 });
  /** Each bot's code as it was last run. A result stays on show while its bot is edited. */
  const ran = new Map<BotChoice, BotCode>();
  // A starter that has run keeps its result when its first edit saves it.
  scope.onChange(desk.getState, ({ choice, opened }, before) => {
    if (choice && !ran.has(choice) && opened === before.opened && latest()) ran.set(choice, before.code);
  });

  const draft = { choices: () => [DRAFT], unsavedBots: () => ({ [DRAFT]: tried() }) };
  const match = scope.task("match", {
    ...draft,
    input() {
      const { opponent, seed } = store.getState();
      return tried().kind === "tictactoe" ? { player: DRAFT, opponent, seed } : undefined;
    },
  });
  const race = scope.task("race", {
    ...draft,
    input() {
      const { algorithm } = store.getState();
      const setups = RACED_HEURISTICS.map((heuristic) => ({ algorithm, heuristic, weight: 1 }));
      return tried().kind === "puzzle" ? { ...position(), setups, limits: RACE_LIMITS } : undefined;
    },
  });
  const check = scope.task("checkHeuristic", {
    ...draft,
    input: () => (tried().kind === "puzzle" ? { ...position(), choice: DRAFT } : undefined),
    onDone: race.start,
  });
  const league = scope.task("snakeLeague", {
    ...draft,
    input() {
      if (tried().kind !== "snake") return undefined;
      const { rules, seed } = store.getState();
      const field = RULEBOOK[rules].isAlone ? { rules, width: 16, height: 16 } : { rules, width: 32, height: 20 };
      return {
        league: { field, games: LEAGUE_GAMES, ticks: LEAGUE_TICKS, seed },
        choices: [DRAFT, ...LEAGUE_RIVALS],
        names: [tried().name.slice(0, 32), ...LEAGUE_RIVALS],
      };
    },
  });
  const tasks: readonly AnyTask[] = [match, check, race, league];
  const latest = (): AnyTask | undefined => tasks.findLast((task) => task.getState().status !== "idle");

  function tried(): BotCode {
    const { code, choice } = desk.getState();
    return (choice && ran.get(choice)) ?? code;
  }

  function position(): Position {
    const { rule, seed } = store.getState();
    const puzzle = { rule, goal: defaultGoal(rule, 4) };
    return { puzzle, board: scrambled(puzzle, TRIAL_SHUFFLE, seeded(seed)) };
  }

  match.subscribe(({ result }, before) => {
    if (result !== before.result) timeline.load(result?.rounds.length ?? 0);
  });

  return {
    ...store,
    timeline,
    match,
    check,
    race,
    league,
    latest,
    position,
    isStale: () => latest() !== undefined && tried().source !== desk.getState().code.source,
    change: (change) => scope.undoableIf(latest() !== undefined, () => store.setState(change)),
    run() {
      scope.batch(() => {
        const { code, choice } = desk.getState();
        if (choice) ran.set(choice, code);
        for (const task of tasks) task.reset();
        ({ tictactoe: match, puzzle: check, snake: league })[code.kind].start();
      });
    },
  };
}
