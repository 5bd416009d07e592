// The parts of the side panel that graphs and trees share.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { type Table as Cells, makeTable } from "../../common/table";
import { figure, sentence } from "../../common/words";
import type { Example } from "../../games/graphs/examples";
import { DIFFICULTIES } from "../../games/graphs/practice/random";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { FileButton, Select } from "../../shell/ui/controls";
import { Row, Scroller, Section, Table } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import styles from "./graphs.module.css";
import type { GraphsPage } from "./state";

const ROWS_SHOWN = 40;
const EXPORTS = [
  ["csv", "CSV", "csv", "text/csv"],
  ["markdown", "Markdown", "md", "text/markdown"],
  ["latex", "LaTeX", "tex", "text/plain"],
] as const;

export function Sources({
  page,
  examples,
}: {
  page: GraphsPage;
  examples: Readonly<Record<string, Example<object>>>;
}): ReactNode {
  const origin = useStore(page.lab().source, (source) => source.origin);
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  const setup = useStore(page.lab().setup) as Record<string, unknown>;
  const chosen = origin && "example" in origin ? origin.example : undefined;
  const example = chosen === undefined ? undefined : examples[chosen];
  const own = origin ? "A random one" : "Your own";
  const shown = (act: () => void) => (): void => {
    act();
    showStage();
  };
  return (
    <>
      <Section>
        <Select
          label="Example"
          value={chosen ?? own}
          options={Object.entries(examples).map(([id, { title }]) => [id, title])}
          onChange={(id) => id !== own && page.showExample(id)}
        />
        {example &&
          !isPractice &&
          Object.entries(example.setup).every(([key, value]) => (setup[key] ?? value) === value) && (
            <p>{example.point}</p>
          )}
        <div className="split">
          <Action onAct={shown(() => page.show({ mode: "edit" }))}>Type or draw</Action>
          <FileButton label="Open a file" accept=".txt,.csv,.tsv,.json,.py,.js,.md" onFile={page.openFile} />
        </div>
      </Section>
      <Section title="Practise on a random one">
        <div className="split">
          {DIFFICULTIES.map((difficulty) => (
            <Action key={difficulty} isOnce onAct={shown(() => page.newExercise(difficulty))}>
              {sentence(difficulty)}
            </Action>
          ))}
        </div>
      </Section>
    </>
  );
}

/** The table that a student hands in. A long one shows the page that has the current row, and is exported whole. */
export function HandIn({
  table,
  current = 0,
  isComplete,
}: {
  table: Cells;
  current?: number;
  isComplete: boolean;
}): ReactNode {
  const { download } = useShell();
  const first = Math.max(0, current - (current % ROWS_SHOWN));
  const rows = table.rows.slice(first, first + ROWS_SHOWN);
  return (
    <section className="card stack">
      <div className={styles.heading}>
        <h2>The table to hand in</h2>
        {EXPORTS.map(([format, name, extension, type]) => (
          <Action
            key={format}
            label={`Export ${name}`}
            isOnce
            onAct={() => download(`search.${extension}`, makeTable(table, format), type)}
          >
            {name}
          </Action>
        ))}
      </div>
      <Scroller label="The steps" className={styles.steps}>
        <Table columns={table.header}>
          {rows.map((cells, at) => (
            <Row key={cells[0]} cells={cells} isCurrent={first + at === current} />
          ))}
        </Table>
      </Scroller>
      {rows.length < table.rows.length && (
        <small>
          {rows.length} of {figure(table.rows.length)} rows are shown. An export has them all.
          {!isComplete && " The search went on past them."}
        </small>
      )}
    </section>
  );
}
