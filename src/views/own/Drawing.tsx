import type { CSSProperties, ReactNode } from "react";
import styles from "./own.module.css";

/** A drawing with longer lines, such as a state's JSON, is wrapped. */
const WIDEST = 80;
const MOST_MARKED = 2000;

interface DrawingProps {
  text: string;
  /** The drawing a move earlier. What has changed since is marked. */
  before?: string;
}

/** What a rules file's `show` drew, as large as it fits. */
export function Drawing({ text, before }: DrawingProps): ReactNode {
  const lines = text.trimEnd().split("\n");
  const widths = lines.map((line) => [...line].length);
  const columns = Math.min(WIDEST, Math.max(12, ...widths));
  const rows = widths.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / columns)), 0);
  const earlier = text.length <= MOST_MARKED ? before?.split("\n") : undefined;

  function marked(line: string, row: number): ReactNode {
    const was = [...(earlier?.[row] ?? line)];
    return [...line].map((character, column) =>
      character === was[column] || character === " " ? character : <mark key={column}>{character}</mark>,
    );
  }

  return (
    <figure
      className={styles.drawing}
      aria-label="The position"
      style={{ "--columns": columns, "--rows": rows } as CSSProperties}
    >
      <pre>
        {lines.map((line, row) => (
          <span key={row}>
            {marked(line, row)}
            {"\n"}
          </span>
        ))}
      </pre>
    </figure>
  );
}
