import { lazy, type ReactNode, Suspense, useState } from "react";
import { useStore } from "zustand";
import { type BotChoice, type BotKind, LIMITS_IN_WORDS } from "../../games/bot";
import { makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { FaultMoment } from "../../shell/ui/Moment";
import { Fold } from "../../shell/ui/panel";
import { Stage, Views } from "../../shell/ui/Stage";
import styles from "./bots.module.css";
import { describeTrial } from "./narration";
import { Details } from "./results";
import { Shelf, TrialSettings } from "./sections";
import type { BotsPage } from "./state";
import type { Trials } from "./trials";

const Editor = lazy(() => import("./Editor"));

function linkElsewhere(kind: BotKind, choice: BotChoice, trials: Trials): string {
  if (kind === "tictactoe") return makeLink("tictactoe", { opponent: choice });
  if (kind === "snake") return makeLink("snake", { players: `you,${choice},astar`, plain: true });
  const { puzzle, board } = trials.position();
  return makeLink("puzzle", {
    board: board.join(),
    rule: puzzle.rule,
    view: "search",
    setup: `${trials.getState().algorithm}/${choice}`,
  });
}

export function BotsView({ page }: { page: BotsPage }): ReactNode {
  const { desk, trials } = page;
  const { code, choice, opened } = useStore(desk);
  const states = [useStore(trials.match), useStore(trials.check), useStore(trials.race), useStore(trials.league)];
  const [visit, setVisit] = useState<{ line: number; opened: number }>();
  const task = trials.latest();
  const isRunning = states.some(({ status }) => status === "running");
  const line = trials.isStale() ? undefined : task?.getState().fault?.line;

  return (
    <>
      <Views
        label="Kind of bot"
        value={code.kind}
        options={[
          ["tictactoe", "Tic-tac-toe"],
          ["puzzle", "Puzzle"],
          ["snake", "Snake"],
        ]}
        onChange={(kind) => desk.choose(kind)}
      />
      <Stage
        status={describeTrial(page)}
        isQuiet={isRunning}
        onStop={isRunning ? task?.stop : undefined}
        board={
          <Suspense fallback={<div className={styles.editor} />}>
            <Editor
              key={opened}
              source={code.source}
              visit={visit?.opened === opened ? visit : undefined}
              onChange={(source) => desk.edit({ source })}
              onRun={trials.run}
            />
          </Suspense>
        }
        moment={
          task && (
            <FaultMoment task={task}>
              {line !== undefined && <Action onAct={() => setVisit({ line, opened })}>Go to line {line}</Action>}
            </FaultMoment>
          )
        }
        actions={
          <>
            <Action isPrimary isOnce needsFields onAct={trials.run}>
              Run bot
            </Action>
            <Action isOnce onAct={() => location.assign(linkElsewhere(code.kind, choice ?? desk.edit({}), trials))}>
              {code.kind === "puzzle" ? "Step through it" : "Play against it"}
            </Action>
          </>
        }
        details={states.some(({ result }) => result) && <Details page={page} />}
      >
        <Shelf desk={desk} />
        <TrialSettings kind={code.kind} trials={trials} />
        <Fold title="Limits">
          <p className="muted">
            A bot runs in a sandbox with no page, network or storage. {LIMITS_IN_WORDS} Variables outside the function
            last from call to call, and Math.random follows the seed.
          </p>
        </Fold>
      </Stage>
    </>
  );
}
