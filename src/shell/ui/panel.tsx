// The parts that side panels are made of.
import type { ReactNode } from "react";
import type { AnyTask } from "../state/task";
import { Problem } from "./controls";
import styles from "./panel.module.css";

export function Section({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className={`stack ${styles.section}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** A section that stays shut until it is wanted. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

/** What is going on, in a line and a sentence. Screen readers announce it, unless it changes too fast to follow. */
export function Status({
  title,
  isQuiet,
  isLong,
  children,
}: {
  title: string;
  isQuiet?: boolean;
  isLong?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.status} data-long={isLong} role="status" aria-live={isQuiet ? "off" : "polite"}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): ReactNode {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Callout({ children }: { children: ReactNode }): ReactNode {
  return <div className={`stack ${styles.callout}`}>{children}</div>;
}

/** Why a job failed, with a retry where one could help. */
export function TaskFault({ task }: { task: AnyTask }): ReactNode {
  const fault = task((state) => state.fault);
  if (!fault) return null;
  return (
    <>
      <Problem>{fault.message}</Problem>
      {fault.isTransient && (
        <button type="button" onClick={task.retry}>
          Retry
        </button>
      )}
    </>
  );
}

/** Content that may scroll, and so must be reachable by keyboard. */
export function Scroller({
  label,
  isShort,
  children,
}: {
  label: string;
  isShort?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus.
    <section className={isShort ? styles.short : styles.scroller} aria-label={label} tabIndex={0} data-scrolls>
      {children}
    </section>
  );
}

/** What a user's bot printed at this step. */
export function Logs({ lines }: { lines?: readonly string[] }): ReactNode {
  if (!lines?.length) return null;
  return (
    <Scroller label="The bot's log" isShort>
      <pre className={styles.logs}>{lines.join("\n")}</pre>
    </Scroller>
  );
}

export function Table({ columns, children }: { columns: readonly string[]; children: ReactNode }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Row({ cells, isCurrent }: { cells: readonly ReactNode[]; isCurrent?: boolean }): ReactNode {
  return (
    <tr aria-current={isCurrent}>
      <th scope="row">{cells[0]}</th>
      {[...cells.entries()].slice(1).map(([column, cell]) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}
