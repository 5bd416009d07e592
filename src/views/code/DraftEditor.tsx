import { lazy, type ReactNode, Suspense } from "react";
import { useStore } from "zustand";
import styles from "./code.module.css";
import type { Draft } from "./draft";

const Editor = lazy(() => import("./Editor"));

/** A line to put the caret on, in the code that was open when it was asked for. */
export interface Visit {
  readonly line: number;
  readonly opened: number;
}

interface DraftEditorProps {
  draft: Draft;
  label: string;
  visit?: Visit;
  onRun(): void;
}

/** The editor of a draft. Other code gets a new one, with a history of its own. */
export function DraftEditor({ draft, label, visit, onRun }: DraftEditorProps): ReactNode {
  const { code, opened } = useStore(draft);
  return (
    <Suspense fallback={<div className={styles.editor} />}>
      <Editor
        key={opened}
        label={label}
        source={code.source}
        language={code.language}
        visit={visit?.opened === opened ? visit : undefined}
        onChange={(source) => draft.edit({ source })}
        onRun={onRun}
      />
    </Suspense>
  );
}
