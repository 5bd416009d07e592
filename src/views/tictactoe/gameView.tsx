// As any two-player game, but that a bot's trial is the challenge's 500-round match.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Terms } from "../../games/descriptor";
import type { PlayerName } from "../../games/tictactoe/roster";
import type { Match } from "../../games/twoPlayer/match";
import type { Scope } from "../../shell/state/scope";
import { Callout, Figures } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { Flag, LostRounds, lostRounds } from "../challenges/parts";
import { MatchScene } from "../challenges/scenes";
import { describeMatch } from "../challenges/words";
import { DRAFT, type GameView, type TrialRun, type TrialTasks } from "../gameView";
import { twoPlayerGameView } from "../twoPlayer/gameView";
import styles from "./Marks.module.css";
import { TICTACTOE_VIEW } from "./view";

const WRITE_UP_SCORE = 427;

function createMatchTrial(task: TrialTasks, scope: Scope): TrialRun {
  const match = task("match", ({ chosen, seed }) => ({ player: DRAFT, opponent: chosen.opponent as PlayerName, seed }));
  const timeline = scope.timeline({ stepsPerSecond: 2 });
  match.subscribe(({ result }, before) => {
    if (result !== before.result) timeline.load(result?.rounds.length ?? 0);
  });

  function Details(): ReactNode {
    const run = useStore(match, ({ result }) => result);
    const step = useStore(timeline, (state) => state.step);
    if (!run) return null;
    return (
      <>
        <Figures
          figures={{
            "Your score": run.result.score,
            ...(run.opponent === "house" && { "The write-up": WRITE_UP_SCORE }),
            ...(run.expected && { "Best possible": run.expected.best.toFixed(1) }),
          }}
        />
        {run.result.flag && (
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
    outcome() {
      const { result: run } = match.getState();
      return run && `The match is ${describeMatch(run.result)}`;
    },
    progress() {
      const { progress } = match.getState();
      return progress && `${progress.done} of ${progress.total} rounds.`;
    },
  };
}

const { trial, createPlayback } = twoPlayerGameView(TICTACTOE_VIEW);

export const ticTacToeView: GameView<Terms, Match> = {
  trial: { ...trial, purpose: "Your function plays the 500-round match for the flag.", create: createMatchTrial },
  createPlayback,
};
