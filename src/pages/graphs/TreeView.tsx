import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { treeTable } from "../../games/graphs/trees/story";
import { hasOdds } from "../../games/graphs/trees/tree";
import { Chip } from "../../shell/ui/Strip";
import { TreeDrawing } from "../../views/graphs/TreeDrawing";
import { StepTable } from "../../views/stepping/StepTable";
import { describeTreeConventions } from "./conventions";
import { LabView, useStep } from "./LabView";
import { describeShapes, describeTreeStep, leavesSeenBy } from "./narration";
import type { GraphsPage } from "./state";
import { TreePanel } from "./TreePanel";
import { useOwnRun } from "./useOwnRun";

const ALGORITHMS = [
  ["alphabeta", "Alpha-beta"],
  ["minimax", "Minimax"],
  ["expectimax", "Expectimax"],
] as const;

export function TreeView({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.trees;
  const { opened } = useStore(lab.source);
  const setup = useStore(lab.setup, lab.fullSetup);
  const { algorithm } = setup;
  const run = useStore(lab.search, ({ result }) => result?.run);
  const { step, isPractice, question } = useStep(page, run?.steps);
  const ownRun = useOwnRun(lab);
  const table = useMemo(() => run && treeTable(run, true), [run]);
  const nodes = lab.nodes();
  const leaves = run ? leavesSeenBy(run, step) : 0;

  return (
    <LabView
      page={page}
      task={lab.search}
      marks={run?.steps.flatMap(({ cut }, at) => (cut.length > 0 ? [at] : []))}
      status={run && describeTreeStep(run, step)}
      algorithm={{
        value: algorithm,
        options: ALGORITHMS.slice(hasOdds(lab.tree()) ? -1 : 0),
        onChange: (next) => lab.change({ algorithm: next }),
      }}
      count={<Chip name="Leaves" note={`of ${(nodes[nodes.length - 1].leaf ?? 0) + 1}`} figure={leaves} weight={4} />}
      conventions={describeTreeConventions(setup)}
      hint={describeShapes(setup.levels)}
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
      details={run && table && <StepTable table={table} current={step} isComplete={run.isComplete} />}
      {...ownRun}
    >
      <TreePanel page={page} />
    </LabView>
  );
}
