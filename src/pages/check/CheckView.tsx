import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { pack } from "../../common/stored/packed";
import { sentence } from "../../common/words";
import { isGraphTask, TASK_TITLES, TASKS } from "../../marking/tasks";
import { type Fields, makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { FaultMoment, Moment } from "../../shell/ui/Moment";
import { Logs } from "../../shell/ui/panel";
import { Stage, type StageProps, Views } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { DraftEditor, type Visit } from "../../views/code/DraftEditor";
import { SideBySide } from "../../views/ownSearch/SideBySide";
import { CheckPanel } from "./CheckPanel";
import { describeCase, describeChecks } from "./narration";
import type { CheckPage } from "./state";

/** A board that breadth-first search solves in a moment. Depth-first search would wander for too long. */
const PUZZLE = { view: "search", rule: "classic", board: "4,1,3,7,0,6,5,2,8" };

type Parts = Omit<StageProps, "children">;

function Passed({ page }: { page: CheckPage }): ReactNode {
  const { task } = useStore(page.settings);
  const visit = (route: string, fields: Fields): void =>
    location.assign(makeLink(route, { ...fields, own: page.draft.getState().choice ?? page.draft.edit({}) }));
  return (
    <Moment title="Now watch it work" tone="good">
      <Action isOnce onAct={() => visit("graphs", { kind: !isGraphTask(task) && "tree", algorithm: task })}>
        {isGraphTask(task) ? "On a graph" : "On a game tree"}
      </Action>
      {(task === "bfs" || task === "astar") && (
        <Action isOnce onAct={() => visit("puzzle", { ...PUZZLE, setup: `${task}/distance` })}>
          On the puzzle
        </Action>
      )}
    </Moment>
  );
}

function TheCase({ page }: { page: CheckPage }): ReactNode {
  const { task } = useStore(page.settings);
  const example = useStore(page.checks, ({ result }) => result?.failure?.example);
  if (!example) return null;
  const fields = { kind: !isGraphTask(task) && "tree", algorithm: task, text: pack(example.text) };
  return (
    <section className="card stack">
      <h2>The failing case</h2>
      <pre>{example.text}</pre>
      <a href={makeLink("graphs", fields)}>Step through the built-in {TASK_TITLES[task]} on it</a>
      {example.attempt.logs.length > 0 && <h2>What your code printed on it</h2>}
      <Logs lines={example.attempt.logs} />
    </section>
  );
}

export function CheckView({ page }: { page: CheckPage }): ReactNode {
  const { draft, checks, timeline } = page;
  const { task, view } = useStore(page.settings);
  const { opened } = useStore(draft);
  const { status, result } = useStore(checks);
  const { step, isPlaying } = useStore(timeline);
  const places = useStore(page.placing, (placing) => placing.result);
  const [visit, setVisit] = useState<Visit>();
  const replay = page.replay();
  const line = page.isStale() ? undefined : result?.failure?.line;

  function edit(): void {
    if (view === "case") page.show("code");
    setVisit(line === undefined ? undefined : { line, opened });
  }

  const editor: Parts = {
    status: describeChecks(page),
    isQuiet: status === "running",
    onStop: status === "running" ? checks.stop : undefined,
    board: <DraftEditor draft={draft} label="Your search's code" visit={visit} onRun={page.run} />,
    moment: result && !result.failure && !page.isStale() ? <Passed page={page} /> : <FaultMoment task={checks} />,
    actions: (
      <>
        <Action isPrimary isOnce needsFields onAct={page.run}>
          Run checks
        </Action>
        {replay && <Action onAct={() => page.show("case")}>Show the case</Action>}
        {!replay && line !== undefined && <Action onAct={edit}>Go to line {line}</Action>}
      </>
    ),
  };

  const failingCase: Parts | false | undefined = view === "case" &&
    replay && {
      status: describeCase(page, replay, step),
      isQuiet: isPlaying,
      board: (
        <SideBySide
          replay={replay}
          step={step}
          places={places ?? []}
          soundName="A sound search"
          isWrong={step === page.wrongStep()}
        />
      ),
      actions: (
        <Action key="edit" isPrimary hotkey="e" onAct={edit}>
          {line === undefined ? "Edit the code" : `Go to line ${line}`}
        </Action>
      ),
      timeline: <Timeline timeline={timeline} unit="Step" marks={[page.wrongStep()]} />,
    };

  return (
    <>
      <Views
        label="Task"
        value={task}
        options={TASKS.map((each) => [each, sentence(TASK_TITLES[each].replace(" search", ""))])}
        onChange={page.chooseTask}
      />
      <Stage {...(failingCase || editor)} isWordy details={replay && <TheCase page={page} />}>
        <CheckPanel page={page} />
      </Stage>
    </>
  );
}
