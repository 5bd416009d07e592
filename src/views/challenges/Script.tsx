import type { ReactNode } from "react";
import styles from "./challenges.module.css";

/** A home card's picture of lines that appear one by one. */
export function Script({ lines, beat }: { lines: readonly string[]; beat: number }): ReactNode {
  const shown = (Math.floor(beat / 2) + lines.length) % (lines.length + 10);
  return (
    <div className={styles.frame}>
      <pre className={styles.script}>{lines.slice(0, shown + 1).join("\n")}</pre>
    </div>
  );
}
