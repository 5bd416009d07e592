import type { ReactNode } from "react";
import { type Table as Cells, makeTable } from "../../common/table";
import { figure } from "../../common/words";
import { downloadCsv } from "../../shell/state/files";
import { Action } from "../../shell/ui/Action";
import { useShell } from "../../shell/ui/context";
import { Row, Scroller, Table } from "../../shell/ui/panel";
import styles from "./stepping.module.css";

const ROWS_SHOWN = 40;

interface StepTableProps {
  table: Cells;
  /** The row of the step on show. */
  current: number;
  isComplete: boolean;
}

/** The table that a student hands in. A long one shows the page that has the current row, and is exported whole. */
export function StepTable({ table, current, isComplete }: StepTableProps): ReactNode {
  const { download } = useShell();
  const first = Math.max(0, current - (current % ROWS_SHOWN));
  const rows = table.rows.slice(first, first + ROWS_SHOWN);
  const exports = {
    CSV: () => downloadCsv(download, "search.csv", makeTable(table, "csv")),
    Markdown: () => download("search.md", makeTable(table, "markdown"), "text/markdown"),
    LaTeX: () => download("search.tex", makeTable(table, "latex")),
  };
  return (
    <section className="card stack">
      <div className={styles.heading}>
        <h2>The table to hand in</h2>
        {Object.entries(exports).map(([name, save]) => (
          <Action key={name} label={`Export ${name}`} isOnce onAct={save}>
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
