// The parts that side panels are made of.
import { type ReactNode, useState } from "react";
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
export function Fold({
  title,
  startsOpen,
  onOpen,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  onOpen?(): void;
  children: ReactNode;
}): ReactNode {
  const [isOpenAtFirst] = useState(startsOpen);
  return (
    <details
      className={styles.fold}
      open={isOpenAtFirst}
      onToggle={({ currentTarget }) => currentTarget.open && onOpen?.()}
    >
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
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

/** Content that may scroll, and so must be reachable by keyboard. */
export function Scroller({
  label,
  isShort,
  className = "",
  children,
}: {
  label: string;
  isShort?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      className={`${isShort ? styles.short : styles.scroller} ${className}`}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus.
      tabIndex={0}
      data-scrolls
    >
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

export function LinkList({ links }: { links: readonly (readonly [text: string, href: string])[] }): ReactNode {
  return (
    <ul className={styles.links}>
      {links.map(([text, href]) => (
        <li key={href}>
          <a href={href}>{text}</a>
        </li>
      ))}
    </ul>
  );
}
