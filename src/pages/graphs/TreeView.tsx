import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import type { TreeRun } from "../../games/graphs/trees/run";
import { explainTreeOutcome, explainTreeStep, treeTable } from "../../games/graphs/trees/story";
import type { Status } from "../../shell/ui/Stage";
import { Chip } from "../../shell/ui/Strip";
import { StepTable } from "../../views/stepping/StepTable";
import { LabView, useStep } from "./LabView";
import type { GraphsPage } from "./state";
import { TreeDrawing } from "./TreeDrawing";
import { TreePanel } from "./TreePanel";

const ALGORITHMS = [
  ["alphabeta", "Alpha-beta"],
  ["minimax", "Minimax"],
] as const;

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

export function TreeView({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const { opened } = useStore(lab.source);
  const { algorithm } = useStore(lab.setup);
  const run = useStore(lab.search, ({ result }) => result?.run);
  const { step, isPractice, question } = useStep(page, run?.steps);
  const table = useMemo(() => run && treeTable(run), [run]);
  const nodes = lab.nodes();
  const leaves = run?.steps.slice(0, step + 1).filter(({ kind }) => kind === "leaf").length ?? 0;

  return (
    <LabView
      page={page}
      task={lab.search}
      marks={run?.steps.flatMap(({ cut }, at) => (cut.length > 0 ? [at] : []))}
      status={run && describeStep(run, step)}
      algorithm={{ value: algorithm, options: ALGORITHMS, onChange: (next) => lab.change({ algorithm: next }) }}
      count={<Chip name="Leaves" note={`of ${(nodes[nodes.length - 1].leaf ?? 0) + 1}`} figure={leaves} weight={4} />}
      hint="MAX points up, and MIN down."
      drawing={
        <TreeDrawing
          key={opened}
          nodes={nodes}
          run={run}
          step={step}
          current={isPractice ? question?.node : run?.steps[step].node}
          isAsked={question?.kind === "value"}
        />
      }
      details={run && table && <StepTable table={table} current={step - leaves} isComplete={run.isComplete} />}
    >
      <TreePanel page={page} />
    </LabView>
  );
}
