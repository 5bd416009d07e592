import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { Scroller, Section } from "../../shell/ui/panel";
import styles from "./graphs.module.css";
import type { GraphsPage } from "./state";

/** What became of the user's own text, with every warning. `children` are controls that change how it is read. */
export function HowRead({ page, children }: { page: GraphsPage; children?: ReactNode }): ReactNode {
  const { origin, fault, good } = useStore(page.lab().source);
  const mode = useStore(page.view, (view) => view.mode);
  if (mode === "practice" || (origin && mode !== "edit")) return null;
  const { summary, warnings } = good.reading;
  const listed = new Set(warnings.map(({ line, text }) => `Line ${line}: ${text}`));
  return (
    <Section title="How the text is read">
      {children}
      {!fault && <p>{summary}</p>}
      {!fault && listed.size > 0 && (
        <Scroller label={counted(listed.size, "warning")} isShort>
          <ul className={styles.warnings}>
            {[...listed].map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Scroller>
      )}
    </Section>
  );
}
