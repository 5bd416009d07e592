import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { TREE_EXAMPLES } from "../../games/graphs/examples";
import type { TreeRun } from "../../games/graphs/trees/run";
import { explainTreeOutcome, explainTreeStep, treeTable } from "../../games/graphs/trees/story";
import { nodesOf, type TreeNode } from "../../games/graphs/trees/tree";
import { Action } from "../../shell/ui/Action";
import { Segmented, Select } from "../../shell/ui/controls";
import { FaultMoment } from "../../shell/ui/Moment";
import { Fold, Section } from "../../shell/ui/panel";
import { Stage, type Status, showStage } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { Choices, Marks, ModeActions, ScoreChip, useProgress } from "./Exercise";
import styles from "./graphs.module.css";
import { HandIn, Sources } from "./sections";
import type { GraphsPage } from "./state";
import { TreeDrawing } from "./TreeDrawing";
import { TreeEditor } from "./TreeEditor";

const ALGORITHMS = { alphabeta: "Alpha-beta", minimax: "Minimax" };

function describeStep(run: TreeRun, step: number): Status {
  const { kind, node, cut } = run.steps[step];
  const { name } = run.nodes[node];
  if (step === run.steps.length - 1)
    return { title: `The root is worth ${run.value}`, detail: explainTreeOutcome(run) };
  const title =
    kind === "leaf"
      ? "A leaf"
      : kind === "enter"
        ? `Entering ${name}`
        : cut.length > 0
          ? `A cut at ${name}`
          : `Back at ${name}`;
  return {
    title,
    detail:
      explainTreeStep(run, step) + (step === 0 ? " MAX points up, and MIN down. Step forward, or press Play." : ""),
  };
}

function TreePanel({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const { algorithm, prune = "equal" } = useStore(lab.setup);
  const result = useStore(lab.search, (search) => search.result);
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  return (
    <>
      <Sources page={page} examples={TREE_EXAMPLES} />
      <Section title="Your course's conventions">
        <Segmented
          label="Who moves first"
          value={lab.root()}
          options={[
            ["max", "MAX moves first"],
            ["min", "MIN moves first"],
          ]}
          onChange={(root) => lab.change({ root })}
        />
        {algorithm === "alphabeta" && (
          <Select
            label="Prune"
            value={prune}
            options={[
              ["equal", "at α ≥ β"],
              ["strict", "only at α > β (strict)"],
            ]}
            onChange={(rule) => lab.change({ prune: rule })}
          />
        )}
      </Section>
      {result && algorithm === "alphabeta" && !isPractice && (
        <Section title="The order that prunes most">
          <p>
            Alpha-beta looks at {counted(result.run.visited.length, "leaf", "leaves")} here.{" "}
            {result.best.leaves < result.run.visited.length
              ? `With the children in their best order it needs ${result.best.leaves}.`
              : "No order of the children needs fewer."}
          </p>
          {result.best.leaves < result.run.visited.length && (
            <Action
              onAct={() => {
                lab.draw(result.best.tree);
                showStage();
              }}
            >
              Show that order
            </Action>
          )}
        </Section>
      )}
      <Fold title="How to write a tree">
        <pre>{"[[3, 5], [2, [9, 1]]]\n\n# or a row of leaves:\nbranching: 2\n3 5 2 9"}</pre>
      </Fold>
    </>
  );
}

function Watching({
  page,
  nodes,
  isPractice,
}: {
  page: GraphsPage;
  nodes: readonly TreeNode[];
  isPractice: boolean;
}): ReactNode {
  const lab = page.trees;
  const opened = useStore(lab.source, (source) => source.opened);
  const { algorithm } = useStore(lab.setup);
  const run = useStore(lab.search, ({ result }) => result?.run);
  const timeline = useStore(lab.timeline);
  const { question, isOver, status } = useProgress(lab.practice, "MAX points up, and MIN down.");
  const last = (run?.steps.length ?? 1) - 1;
  const step = Math.min(last, isPractice ? (question?.shown ?? last) : timeline.step);
  const table = useMemo(() => run && treeTable(run), [run]);
  const leaves = run?.steps.slice(0, step + 1).filter(({ kind }) => kind === "leaf").length ?? 0;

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
                options={Object.entries(ALGORITHMS) as [typeof algorithm, string][]}
                onChange={(next) => lab.change({ algorithm: next })}
              />
            }
            weight={5}
          />
          {isPractice ? (
            <ScoreChip practice={lab.practice} />
          ) : (
            <Chip name="Leaves" note={`of ${(nodes[nodes.length - 1].leaf ?? 0) + 1}`} figure={leaves} weight={4} />
          )}
        </Strip>
      }
      board={
        <div className={styles.desk}>
          <TreeDrawing
            key={opened}
            nodes={nodes}
            run={run}
            step={step}
            current={isPractice ? question?.node : run?.steps[step].node}
            isAsked={isPractice && question?.kind === "value"}
          />
          {isPractice && !isOver && <Choices practice={lab.practice} question={question} />}
        </div>
      }
      moment={isPractice && isOver ? <Marks page={page} /> : <FaultMoment task={lab.search} />}
      actions={<ModeActions page={page} />}
      timeline={
        !isPractice && (
          <Timeline
            timeline={lab.timeline}
            unit="Step"
            marks={run?.steps.flatMap(({ cut }, at) => (cut.length > 0 ? [at] : []))}
          />
        )
      }
      details={
        run && table && !isPractice && <HandIn table={table} current={step - leaves} isComplete={run.isComplete} />
      }
    >
      <TreePanel page={page} />
    </Stage>
  );
}

export function TreeView({ page }: { page: GraphsPage }): ReactNode {
  const mode = useStore(page.view, (view) => view.mode);
  const { tree } = useStore(page.trees.source, ({ good }) => good.reading);
  useStore(page.trees.setup);
  const root = page.trees.root();
  const nodes = useMemo(() => nodesOf(tree, root), [tree, root]);
  if (mode !== "edit") return <Watching page={page} nodes={nodes} isPractice={mode === "practice"} />;
  return (
    <TreeEditor page={page} nodes={nodes}>
      <TreePanel page={page} />
    </TreeEditor>
  );
}
