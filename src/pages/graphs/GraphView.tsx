import { type ReactNode, useMemo, useState } from "react";
import { useStore } from "zustand";
import { handInTable } from "../../games/graphs/handIn";
import { ALGORITHM_NAMES } from "../../games/graphs/setup";
import { MEASURES } from "../../games/graphs/story";
import { ALL_ALGORITHMS } from "../../search/strategy";
import { Chip } from "../../shell/ui/Strip";
import { GraphDrawing } from "../../views/graphs/GraphDrawing";
import { NO_SEARCH, noteOn, sceneAt } from "../../views/graphs/graphScene";
import { FrontierRow } from "../../views/stepping/Frontier";
import { SearchTree } from "../../views/stepping/SearchTree";
import { StepTable } from "../../views/stepping/StepTable";
import { describeConventions } from "./conventions";
import { Comparison, GraphPanel } from "./GraphPanel";
import styles from "./graphs.module.css";
import { LabView, useStep } from "./LabView";
import { describeStep, expandedBy } from "./narration";
import type { GraphsPage } from "./state";
import { useOwnRun } from "./useOwnRun";

export function GraphView({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.graphs;
  const { good, opened } = useStore(lab.source);
  const setup = useStore(lab.setup);
  const { algorithm } = setup;
  const run = useStore(lab.search, ({ result }) => result);
  const verdict = useStore(lab.verdict, ({ result }) => result);
  const placingFault = useStore(lab.placing).fault;
  const { step, isPractice, question } = useStep(page, run?.trace.steps);
  const [pane, setPane] = useState<"graph" | "tree">("graph");
  const ownRun = useOwnRun(lab, lab.places());
  const table = useMemo(() => run && handInTable(run), [run]);
  const { nodes = [], steps } = run?.trace ?? {};
  const frontier = steps?.[step].frontier ?? [];

  function partsOf(name: string): string | undefined {
    const node = frontier.map((at) => nodes[at]).find((each) => each.name === name);
    return node && run && (MEASURES[algorithm] === "f" ? `g ${node.g}, h ${node.h}` : noteOn(run, node, true));
  }

  return (
    <LabView
      page={page}
      task={placingFault ? lab.placing : lab.search}
      status={run && describeStep(run, step)}
      algorithm={{
        value: algorithm,
        options: ALL_ALGORITHMS.map((each) => [each, ALGORITHM_NAMES[each]]),
        onChange: (next) => lab.change({ algorithm: next }),
      }}
      count={<Chip name="Expanded" figure={run && expandedBy(run, step)} weight={4} />}
      conventions={describeConventions(setup)}
      hint={question?.kind === "closing" ? "The search is over." : "Choose from the frontier, which is outlined."}
      noteOnChoice={question?.kind === "pick" ? partsOf : undefined}
      drawing={
        <div className={styles.panes} data-pane={pane}>
          <GraphDrawing
            key={opened}
            graph={good.reading.graph}
            places={lab.places()}
            scene={run ? sceneAt(run, step, isPractice) : NO_SEARCH}
            verdict={isPractice ? undefined : verdict}
            onPick={
              question?.kind === "pick" ? (picked) => "node" in picked && lab.practice.answer(picked.node) : undefined
            }
          />
          {run ? (
            <SearchTree
              trace={run.trace}
              step={step}
              noteOn={(node) => (question?.kind === "closing" ? undefined : noteOn(run, node, isPractice))}
            />
          ) : (
            <div />
          )}
        </div>
      }
      row={<FrontierRow nodes={frontier} cellsOf={(at) => [nodes[at].name, run && noteOn(run, nodes[at], false)]} />}
      actions={
        <button
          type="button"
          className={styles.flip}
          data-toggles
          onClick={() => setPane(pane === "graph" ? "tree" : "graph")}
        >
          {pane === "graph" ? "Search tree" : "The graph"}
        </button>
      }
      details={
        <>
          <Comparison lab={lab} />
          {run && table && <StepTable table={table} current={step} isComplete={run.trace.isComplete} />}
        </>
      }
      {...ownRun}
    >
      <GraphPanel page={page} />
    </LabView>
  );
}
