// The parts that editing a graph and editing a tree share.
import { type ReactNode, useRef } from "react";
import { useStore } from "zustand";
import type { Result } from "../../common/result";
import { sentence } from "../../common/words";
import type { Warning } from "../../games/graphs/reader/fault";
import { Action } from "../../shell/ui/Action";
import { IconButton } from "../../shell/ui/Icon";
import type { Status } from "../../shell/ui/Stage";
import styles from "./graphs.module.css";
import type { Source, SourceState } from "./source";
import type { GraphsPage } from "./state";

type Reading = { readonly summary: string; readonly warnings: readonly Warning[] };

export function describeReading({ fault, good }: SourceState<Reading>, title: string): Status {
  if (fault) return { title: "The last good drawing stays", detail: sentence(fault.error) };
  const [warning] = good.reading.warnings;
  return warning
    ? {
        title: "Is this as you meant it?",
        detail: /^line/i.test(warning.text) ? sentence(warning.text) : `Line ${warning.line}: ${warning.text}`,
      }
    : { title, detail: good.reading.summary };
}

export function TextPane({ source, label }: { source: Source<Reading>; label: string }): ReactNode {
  const { text, fault, good } = useStore(source);
  const field = useRef<HTMLTextAreaElement>(null);
  const line = fault ? fault.line : good.reading.warnings[0]?.line;
  function goToLine(): void {
    const lines = text.split("\n");
    const from = lines.slice(0, (line ?? 1) - 1).reduce((sum, each) => sum + each.length + 1, 0);
    field.current?.setSelectionRange(from, from + (lines[(line ?? 1) - 1]?.length ?? 0));
    field.current?.focus();
  }
  return (
    <div className={styles.text}>
      <textarea
        ref={field}
        aria-label={label}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        wrap="off"
        value={text}
        data-faulty={fault ? "" : undefined}
        onChange={(event) => source.type(event.target.value)}
      />
      {line !== undefined && <Action onAct={goToLine}>Go to line {line}</Action>}
    </div>
  );
}

export function EditActions({ page, children }: { page: GraphsPage; children?: ReactNode }): ReactNode {
  const { source } = page.lab();
  const canUndo = useStore(source.undone, (states) => states.length > 0);
  return (
    <>
      <Action isPrimary onAct={() => page.show({ mode: "watch" })}>
        Done
      </Action>
      <Action hotkey="z" isDisabled={!canUndo} onAct={source.undo}>
        Undo
      </Action>
      {children}
    </>
  );
}

/** The fields of what is selected on a drawing. */
export function Inspector({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={styles.inspector} aria-label={label}>
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </section>
  );
}

/** Acts on a value that was read, or else gives the cause. */
export function whenRead<Value>(read: Result<Value>, act: (value: Value) => void): string | undefined {
  if (!read.ok) return read.error;
  act(read.value);
  return undefined;
}
