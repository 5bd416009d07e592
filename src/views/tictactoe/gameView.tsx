// As any two-player game, but that a bot's trial is the challenge's 500-round match.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { timeLeft } from "../../common/words";
import type { Terms } from "../../games/descriptor";
import { sum } from "../../games/score";
import type { PlayerName } from "../../games/tictactoe/roster";
import type { Match } from "../../games/twoPlayer/match";
import type { Scope } from "../../shell/state/scope";
import { byName } from "../../shell/ui/choices";
import { Callout, Figures } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { type MatchProgress, ROUNDS } from "../../workers/jobs/challenges";
import { Flag, LostRounds, lostRounds } from "../challenges/parts";
import { MatchScene } from "../challenges/scenes";
import { describeMatch } from "../challenges/words";
import { DRAFT, type GameView, type TrialRun, type TrialTasks } from "../gameView";
import { twoPlayerGameView } from "../twoPlayer/gameView";
import styles from "./Marks.module.css";
import { TICTACTOE_VIEW } from "./view";

const WRITE_UP_SCORE = 427;

const scoreOf = ({ rounds }: MatchProgress): number => sum(rounds.map(({ points }) => points));

function createMatchTrial(task: TrialTasks, scope: Scope): TrialRun {
  const match = task("match", ({ chosen, seed }) => ({
    player: DRAFT,
    opponent: chosen.opponent as PlayerName,
    seed,
    length: Number(chosen.rounds),
  }));
  const timeline = scope.timeline({ stepsPerSecond: 2 });
  match.subscribe(({ result }, before) => {
    if (result !== before.result) timeline.load(result?.rounds.length ?? 0);
  });

  function Details(): ReactNode {
    const { result: run, progress } = useStore(match);
    const step = useStore(timeline, (state) => state.step);
    if (!run)
      return (
        progress && (
          <>
            <Figures figures={{ "Rounds played": progress.rounds.length, "Your score": scoreOf(progress) }} />
            <LostRounds run={progress} />
          </>
        )
      );
    return (
      <>
        <Figures
          figures={{
            "Your score": run.result.score,
            ...(run.opponent === "house" && run.rounds.length === ROUNDS && { "A published bot": WRITE_UP_SCORE }),
            ...(run.expected && { "Best possible": run.expected.best.toFixed(1) }),
          }}
        />
        {run.result.flag && run.rounds.length === ROUNDS && (
          <Callout>
            <Flag flag={run.result.flag} />
          </Callout>
        )}
        <LostRounds run={run} />
        <Timeline timeline={timeline} unit="Round" marks={lostRounds(run)} />
        <div className={styles.scene}>
          <MatchScene run={run} step={step} />
        </div>
      </>
    );
  }

  return {
    tasks: [match],
    Details,
    hasPartialDetails: () => match.getState().status === "stopped" && match.getState().progress !== undefined,
    outcome() {
      const { result: run } = match.getState();
      return run && `The match is ${describeMatch(run.result)}`;
    },
    progress() {
      const { status, progress } = match.getState();
      if (!progress?.done) return undefined;
      const { done, total, ms } = progress;
      const left = status === "running" ? ` About ${timeLeft(ms, done, total)} to go.` : "";
      return `${scoreOf(progress)} to ${done - scoreOf(progress)}, after ${done} of ${total} rounds.${left}`;
    },
  };
}

const { trial, createPlayback } = twoPlayerGameView(TICTACTOE_VIEW);

export const ticTacToeView: GameView<Terms, Match> = {
  trial: {
    ...trial,
    purpose: "Your function plays the 500-round match for the flag.",
    settings: [
      ...trial.settings,
      { name: "rounds", label: "Rounds", options: byName(["20", "100", `${ROUNDS}`]), initial: `${ROUNDS}` },
    ],
    create: createMatchTrial,
  },
  createPlayback,
};
