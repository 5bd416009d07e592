import type { ReactNode } from "react";
import { useStore } from "zustand";
import { sentence } from "../../common/words";
import { comparisonTable } from "../../games/graphs/compare";
import { explainVerdict } from "../../games/graphs/estimates";
import { GRAPH_EXAMPLES } from "../../games/graphs/examples";
import { isMap } from "../../games/graphs/graph";
import { FORMAT_LINE, FORMAT_NAMES, FORMAT_TITLES, type FormatName } from "../../games/graphs/reader/format";
import { CHILD_ORDERS, withDefaults } from "../../games/graphs/setup";
import { ranksByCost } from "../../search/strategy";
import { byName } from "../../shell/ui/choices";
import { NumberField, Select, Switch } from "../../shell/ui/controls";
import { Fold, Row, Scroller, Section, Table } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { OwnSearchSection } from "../../views/ownSearch/OwnSearchSection";
import stepping from "../../views/stepping/stepping.module.css";
import { DUPLICATE_WORDS, GOAL_TEST_WORDS, optionsOf, TIE_WORDS } from "./conventions";
import type { GraphLab } from "./graphLab";
import styles from "./graphs.module.css";
import { HowRead } from "./HowRead";
import { MAX_DEPTH_LIMIT, PAGE_LIMITS } from "./link";
import { Sources } from "./Sources";
import { isSearchable } from "./source";
import type { GraphsPage } from "./state";

function Conventions({ lab }: { lab: GraphLab }): ReactNode {
  const { algorithm, limit, width, backtrack, duplicates, children, ties, goalTest } = withDefaults(
    useStore(lab.setup),
  );
  const isTwoSided = algorithm === "bidirectional";
  return (
    <Section title="Your course's conventions">
      {width !== undefined && (
        <NumberField
          label="Beam width"
          value={width}
          least={1}
          most={PAGE_LIMITS.nodes}
          onChange={(value) => lab.change({ width: value })}
        />
      )}
      {algorithm === "hill" && (
        <Switch
          label="Backtrack"
          isOn={backtrack ?? false}
          onChange={(isOn) => lab.change({ backtrack: isOn || undefined })}
        />
      )}
      {limit !== undefined && (
        <NumberField
          label="Depth limit"
          value={limit}
          least={0}
          most={MAX_DEPTH_LIMIT}
          onChange={(value) => lab.change({ limit: value })}
        />
      )}
      {!isTwoSided && (
        <Select
          label="Duplicates: drop a child that"
          value={duplicates}
          options={optionsOf(DUPLICATE_WORDS)}
          onChange={(value) => lab.change({ duplicates: value })}
        />
      )}
      <div className="split">
        <Select
          label="Children"
          value={children}
          options={byName(CHILD_ORDERS)}
          onChange={(value) => lab.change({ children: value })}
        />
        {ranksByCost(algorithm) && (
          <Select
            label="Ties go to"
            value={ties}
            options={optionsOf(TIE_WORDS).filter(([rule]) => !isTwoSided || rule !== "low-h")}
            onChange={(value) => lab.change({ ties: value })}
          />
        )}
      </div>
      {!isTwoSided && (
        <Select
          label="Test for the goal"
          value={goalTest}
          options={optionsOf(GOAL_TEST_WORDS)}
          onChange={(value) => lab.change({ goalTest: value })}
        />
      )}
    </Section>
  );
}

function FormatList({ lab }: { lab: GraphLab }): ReactNode {
  const chosen = useStore(lab.source, ({ text }) => FORMAT_LINE.exec(text)?.[1] as FormatName | undefined);
  return (
    <Select<FormatName | "">
      label="Format"
      value={chosen ?? ""}
      options={[
        ["", "Tell it from the text"],
        ...FORMAT_NAMES.map((name) => [name, sentence(FORMAT_TITLES[name])] as const),
      ]}
      onChange={(format) => lab.setFormat(format || undefined)}
    />
  );
}

function Ends({ lab }: { lab: GraphLab }): ReactNode {
  const { graph, notation } = useStore(lab.source, ({ good }) => good.reading);
  const names = byName(graph.nodes.map(({ name }) => name));
  return (
    <Fold title="Start and goal" startsOpen={graph.goals.length === 0}>
      <div className="split">
        <Select label="Start" value={graph.start} options={names} onChange={(name) => lab.setEnd("start", name)} />
        <Select
          label="Goal"
          value={graph.goals.join(", ")}
          options={[["", "None"], ...names]}
          onChange={(name) => lab.setEnd("goal", name)}
        />
      </div>
      {isMap(graph) && (
        <Switch
          label="Estimate by straight lines"
          isOn={graph.hasStraightLines ?? false}
          onChange={lab.setStraightLines}
        />
      )}
      {notation !== "plyground" && (
        <Switch
          label="Edges run one way"
          isOn={graph.edges.every(({ isOneWay }) => isOneWay)}
          onChange={lab.setDirected}
        />
      )}
    </Fold>
  );
}

export function GraphPanel({ page }: { page: GraphsPage }): ReactNode {
  const lab = page.graphs;
  const isSound = useStore(lab.source, isSearchable);
  const verdict = useStore(lab.verdict, ({ result }) => result);
  const run = useStore(lab.search, ({ result }) => result);
  const isWatching = useStore(page.view, ({ mode }) => mode === "watch");
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  return (
    <>
      <HowRead page={page}>
        <FormatList lab={lab} />
      </HowRead>
      <Sources page={page} examples={GRAPH_EXAMPLES} />
      {isWatching && (
        <OwnSearchSection
          own={lab.own}
          builtIn={
            run && {
              result: run.outcome === "out-of-nodes" ? undefined : run.cost,
              expanded: run.counts.expanded,
              generated: run.counts.nodes,
            }
          }
        />
      )}
      {verdict && isSound && !isPractice && (
        <Section title="The estimates">
          {explainVerdict(verdict).map((words) => (
            <p key={words}>{words}</p>
          ))}
        </Section>
      )}
      <Conventions lab={lab} />
      {isSound && <Ends lab={lab} />}
      <Fold title="How to write a graph">
        <pre>
          {"start: S\ngoal: G\nS - A: 4     # both ways\nA -> G: 2.5  # one way\nh(A) = 2\nat(A) = 3, 4 # on a map"}
        </pre>
        <p className="muted">
          Edge lists such as A,B,3, lists of neighbours, matrices, dictionaries, DOT, Mermaid and DIMACS are read too.
        </p>
      </Fold>
    </>
  );
}

export function Comparison({ lab }: { lab: GraphLab }): ReactNode {
  const compared = useStore(lab.comparison, ({ result }) => result);
  const algorithm = useStore(lab.setup, (setup) => setup.algorithm);
  if (!compared) return null;
  const { header, rows } = comparisonTable(compared);
  return (
    <section className="card stack">
      <h2>Side by side</h2>
      <Scroller label="The algorithms" className={stepping.steps}>
        <Table columns={header}>
          {rows.map(([name, cost, ...cells], at) => {
            const choose = (): void => {
              lab.change({ algorithm: compared[at].setup.algorithm });
              showStage();
            };
            const button = (
              <button key={name} type="button" className={styles.plain} onClick={choose}>
                {name}
              </button>
            );
            return (
              <Row
                key={name}
                cells={[button, cost === "" ? "none" : cost, ...cells]}
                isCurrent={compared[at].setup.algorithm === algorithm}
              />
            );
          })}
        </Table>
      </Scroller>
    </section>
  );
}
