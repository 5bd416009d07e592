import { type ReactNode, useState, useSyncExternalStore } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { callStepsIn, describeLimits } from "../../games/bot";
import { GAMES, gameNamed } from "../../games/table";
import type { AnyTask } from "../../shell/state/task";
import { Action } from "../../shell/ui/Action";
import { FaultMoment } from "../../shell/ui/Moment";
import { Fold } from "../../shell/ui/panel";
import { Stage, Views } from "../../shell/ui/Stage";
import { DraftEditor, type Visit } from "../../views/code/DraftEditor";
import { SavedCode } from "../../views/code/SavedCode";
import { GAME_VIEWS } from "../../views/table";
import { describeTrial } from "./narration";
import type { BotsPage } from "./state";
import { TrialSettings } from "./TrialSettings";

/** Draws again whenever any of the tasks changes. */
function useTasks(tasks: readonly AnyTask[]): ReturnType<AnyTask["getState"]>[] {
  function subscribe(onChange: () => void): () => void {
    const endings = tasks.map((task) => task.subscribe(onChange));
    return () => {
      for (const end of endings) end();
    };
  }
  return useSyncExternalStore(
    subscribe,
    useShallow(() => tasks.map((task) => task.getState())) as () => ReturnType<AnyTask["getState"]>[],
  );
}

export function BotsView({ page }: { page: BotsPage }): ReactNode {
  const { draft, trials } = page;
  const { code, choice, opened } = useStore(draft);
  const { tasks, Details, hasPartialDetails } = trials.current();
  const states = useTasks(tasks);
  const elsewhere = GAME_VIEWS[code.kind].trial.visit;
  const [visit, setVisit] = useState<Visit>();
  const task = trials.latest();
  const isRunning = states.some(({ status }) => status === "running");
  const line = trials.isStale() ? undefined : task?.getState().fault?.line;

  return (
    <>
      <Views
        label="Kind of bot"
        value={code.kind}
        options={GAMES.map(({ name, title }) => [name, title])}
        onChange={(kind) => draft.choose(kind)}
      />
      <Stage
        status={describeTrial(page)}
        isQuiet={isRunning}
        onStop={isRunning ? task?.stop : undefined}
        board={<DraftEditor draft={draft} label="The bot's code" visit={visit} onRun={trials.run} />}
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
            <Action isOnce onAct={() => location.assign(elsewhere.link(choice ?? draft.edit({}), trials.input()))}>
              {elsewhere.label}
            </Action>
          </>
        }
        details={
          (states.some(({ result }) => result) || hasPartialDetails?.()) && (
            <div className="card stack">
              <Details {...trials.input()} code={code} savedAs={choice} />
            </div>
          )
        }
      >
        <SavedCode
          draft={draft}
          title="Your bots"
          noun="bot"
          hasLanguages={gameNamed(code.kind).starter.python !== undefined}
          importLabel="Import"
        />
        <TrialSettings kind={code.kind} trials={trials} />
        <Fold title="Limits">
          <p className="muted">
            A bot runs in a sandbox with no page, network or storage.{" "}
            {describeLimits(callStepsIn(gameNamed(code.kind)))} Variables outside the function last from call to call,
            and random numbers follow the seed.
            {code.language === "python" && " Python has its standard library, and no other packages."}
          </p>
        </Fold>
      </Stage>
    </>
  );
}
