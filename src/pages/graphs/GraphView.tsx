import { type ReactNode, useMemo, useState } from "react";
import { useStore } from "zustand";
import { handInTable } from "../../games/graphs/handIn";
import type { Run } from "../../games/graphs/run";
import { ALGORITHM_NAMES } from "../../games/graphs/setup";
import { explainOutcome, explainStep, MEASURES } from "../../games/graphs/story";
import { ALL_ALGORITHMS } from "../../search/strategy";
import { FaultMoment } from "../../shell/ui/Moment";
import { Scroller } from "../../shell/ui/panel";
import { Stage, type Status } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { Choices, Marks, ModeActions, ScoreChip, useProgress } from "./Exercise";
import { GraphDrawing } from "./GraphDrawing";
import { GraphEditor } from "./GraphEditor";
import { Comparison, GraphPanel } from "./GraphPanel";
import { NO_SEARCH, noteOn, sceneAt } from "./graphScene";
import styles from "./graphs.module.css";
import { SearchTree } from "./SearchTree";
import { HandIn } from "./sections";
import type { GraphsPage } from "./state";

const FRONTIER_SHOWN = 30;
const ENDINGS = {
  solved: "",
  unreachable: "No path",
  visited: "All is visited",
  "cut-off": "No goal within the limit",
  "out-of-nodes": "Stopped at its budget",
};

function describeStep(run: Run, step: number): Status {
  const { nodes, steps, isComplete } = run.trace;
  const { kind, node } = steps[step];
  const { name, g } = nodes[node];
  if (kind === "goal") return { title: `${name} is reached, at a cost of ${g}`, detail: explainStep(run, step) };
  if (step === steps.length - 1)
    return {
      title: ENDINGS[run.outcome] || "The search goes on unrecorded",
      detail: `${isComplete ? explainStep(run, step) : ""} ${explainOutcome(run)}`,
    };
  const title = {
    start: `Starting at ${name}`,
    expand: `Expanding ${name}`,
    limit: `${name} is at the limit`,
    skip: `Skipping ${name}`,
  }[kind];
  return { title, detail: explainStep(run, step) + (step === 0 ? " Step forward, or press Play." : "") };
}

function Frontier({ run, step }: { run?: Run; step: number }): ReactNode {
  const frontier = run?.trace.steps[step].frontier ?? [];
  return (
    <Scroller label="Frontier" className={styles.row}>
      <small>{frontier.length > 0 ? "Frontier, next first" : "The frontier is empty"}</small>
      {run &&
        frontier.slice(0, FRONTIER_SHOWN).map((node) => (
          <span key={node}>
            <b>{run.trace.nodes[node].name}</b> <small>{noteOn(run, run.trace.nodes[node], false)}</small>
          </span>
        ))}
      {frontier.length > FRONTIER_SHOWN && <small>and {frontier.length - FRONTIER_SHOWN} more</small>}
    </Scroller>
  );
}

function Watching({
  page,
  isPractice,
  children,
}: {
  page: GraphsPage;
  isPractice: boolean;
  children: ReactNode;
}): ReactNode {
  const lab = page.graphs;
  const { good, opened } = useStore(lab.source);
  const { algorithm } = useStore(lab.setup);
  const run = useStore(lab.search, ({ result }) => result);
  const verdict = useStore(lab.verdict, ({ result }) => result);
  const placingFault = useStore(lab.placing).fault;
  const timeline = useStore(lab.timeline);
  const { question, isOver, status } = useProgress(lab.practice, "Choose from the frontier, which is outlined.");
  const [pane, setPane] = useState<"graph" | "tree">("graph");
  const last = (run?.trace.steps.length ?? 1) - 1;
  const step = Math.min(last, isPractice ? (question?.shown ?? last) : timeline.step);
  const table = useMemo(() => run && handInTable(run), [run]);
  const expanded = run?.trace.steps
    .slice(0, step + 1)
    .filter(({ kind }) => kind === "expand" || kind === "limit").length;

  function partsOf(name: string): string | undefined {
    const node = run?.trace.steps[step].frontier.map((at) => run.trace.nodes[at]).find((each) => each.name === name);
    return node && run && (MEASURES[algorithm] === "f" ? `g ${node.g}, h ${node.h}` : noteOn(run, node, true));
  }

  return (
    <Stage
      status={isPractice ? status : run ? describeStep(run, step) : { title: "Searching…" }}
      isQuiet={timeline.isPlaying}
      isWordy
      strip={
        <Strip label="The search">
          <Chip
            name={
              <ListName
                label="Algorithm"
                value={algorithm}
                options={ALL_ALGORITHMS.map((each) => [each, ALGORITHM_NAMES[each]])}
                onChange={(next) => lab.change({ algorithm: next })}
              />
            }
            weight={5}
          />
          {isPractice ? <ScoreChip practice={lab.practice} /> : <Chip name="Expanded" figure={expanded} weight={4} />}
        </Strip>
      }
      board={
        <div className={styles.desk}>
          <div className={styles.panes} data-pane={pane}>
            <GraphDrawing
              key={opened}
              graph={good.reading.graph}
              places={lab.places()}
              scene={run ? sceneAt(run, step, isPractice) : NO_SEARCH}
              verdict={isPractice ? undefined : verdict}
              onPick={isPractice ? (picked) => "node" in picked && lab.practice.answer(picked.node) : undefined}
            />
            {run ? <SearchTree run={run} step={step} isPractice={isPractice} /> : <div />}
          </div>
          {isPractice ? (
            !isOver && <Choices practice={lab.practice} question={question} noteOn={partsOf} />
          ) : (
            <Frontier run={run} step={step} />
          )}
        </div>
      }
      moment={
        isPractice && isOver ? <Marks page={page} /> : <FaultMoment task={placingFault ? lab.placing : lab.search} />
      }
      actions={
        <>
          <ModeActions page={page} />
          <button
            type="button"
            className={styles.flip}
            data-toggles
            onClick={() => setPane(pane === "graph" ? "tree" : "graph")}
          >
            {pane === "graph" ? "Search tree" : "The graph"}
          </button>
        </>
      }
      timeline={!isPractice && <Timeline timeline={lab.timeline} unit="Step" />}
      details={
        !isPractice && (
          <>
            <Comparison lab={lab} />
            {run && table && <HandIn table={table} current={step} isComplete={run.trace.isComplete} />}
          </>
        )
      }
    >
      {children}
    </Stage>
  );
}

export function GraphView({ page }: { page: GraphsPage }): ReactNode {
  const mode = useStore(page.view, (view) => view.mode);
  if (mode !== "edit")
    return (
      <Watching page={page} isPractice={mode === "practice"}>
        <GraphPanel page={page} />
      </Watching>
    );
  return (
    <GraphEditor page={page}>
      <GraphPanel page={page} />
    </GraphEditor>
  );
}
