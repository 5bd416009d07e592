// Runs the bot in the editor against what it is meant for.
import { create } from "zustand";
import type { BotChoice, BotCode } from "../../bots/bot";
import { defaultGoal, type Rule } from "../../games/puzzle/rules";
import { scrambled } from "../../games/puzzle/shuffle";
import { seeded } from "../../games/random";
import { SNAKE_BOTS } from "../../games/snake/roster";
import type { SnakeRules } from "../../games/snake/world";
import type { PlayerName } from "../../games/tictactoe/roster";
import { createTask } from "../../shell/state/task";
import { createTimeline } from "../../shell/state/timeline";
import type { Position } from "../../workers/jobs/puzzle";

const DRAFT: BotChoice = "bot:draft";
export const LEAGUE_GAMES = 20;
export const LEAGUE_TICKS = 300;
/** Deep enough to tell heuristics apart, and shallow enough for a weak one to finish. */
const TRIAL_SHUFFLE = 20;

interface TrialState {
  readonly opponent: PlayerName;
  readonly algorithm: "astar" | "idastar";
  readonly rule: Rule;
  readonly rules: SnakeRules;
  readonly seed: number;
}

export const useTrial = create<TrialState>(() => ({
  opponent: "house",
  algorithm: "astar",
  rule: "knight",
  rules: "battle",
  seed: 1,
}));

export const trialTimeline = createTimeline({ stepsPerSecond: 2 });
export const trialMatch = createTask("match");
export const trialCheck = createTask("checkHeuristic");
export const trialRace = createTask("race");
export const trialLeague = createTask("snakeLeague");
export const TRIAL_TASKS = [trialMatch, trialCheck, trialRace, trialLeague] as const;

export function resetTrials(): void {
  for (const task of TRIAL_TASKS) task.reset();
  trialTimeline.load(0);
}

export function changeTrial(change: Partial<TrialState>): void {
  resetTrials();
  useTrial.setState(change);
}

export function trialPosition(): Position {
  const { rule, seed } = useTrial.getState();
  const puzzle = { rule, goal: defaultGoal(rule, 4) };
  return { puzzle, board: scrambled(puzzle, TRIAL_SHUFFLE, seeded(seed)) };
}

export function runTrial(code: BotCode): void {
  resetTrials();
  const { opponent, algorithm, rules, seed } = useTrial.getState();
  const bot = { choices: [DRAFT], drafts: { [DRAFT]: code } };
  if (code.kind === "tictactoe") {
    void trialMatch.run(
      { player: DRAFT, opponent, seed },
      { ...bot, onDone: ({ rounds }) => trialTimeline.load(rounds.length) },
    );
  } else if (code.kind === "puzzle") {
    const setups = ([DRAFT, "misplaced", "distance", "patterns"] as const).map((heuristic) => ({
      algorithm,
      heuristic,
      weight: 1,
    }));
    const limits = { nodes: 2_000_000, stored: 1_000_000, seconds: 10 };
    const race = (): void => void trialRace.run({ ...trialPosition(), setups, limits }, bot);
    void trialCheck.run({ ...trialPosition(), choice: DRAFT }, { ...bot, onDone: race });
  } else {
    const field = rules === "solo" ? { rules, width: 16, height: 16 } : { rules, width: 32, height: 20 };
    const league = { field, games: LEAGUE_GAMES, ticks: LEAGUE_TICKS, seed };
    void trialLeague.run(
      { league, choices: [DRAFT, ...SNAKE_BOTS], names: [code.name.slice(0, 32), ...SNAKE_BOTS] },
      bot,
    );
  }
}
