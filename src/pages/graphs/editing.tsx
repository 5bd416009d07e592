// The parts that editing a graph and editing a tree share.
import { type ReactNode, useRef } from "react";
import { useStore } from "zustand";
import type { Result } from "../../common/result";
import { sentence } from "../../common/words";
import { Action } from "../../shell/ui/Action";
import { IconButton } from "../../shell/ui/Icon";
import { Stage, type Status } from "../../shell/ui/Stage";
import styles from "./graphs.module.css";
import { type AnyReading, isBlank, isSearchable, type Source, type SourceState } from "./source";
import type { GraphsPage } from "./state";

export function describeReading({ text, fault, good }: SourceState<AnyReading>, title: string): Status {
  if (fault)
    return { title: "Mend the text, or undo", detail: `${sentence(fault.error)} The last good drawing stays.` };
  const { warnings, summary } = good.reading;
  if (warnings.length === 0) return { title: isBlank(text) ? "A blank sheet" : title, detail: summary };
  const [{ line, text: first }] = warnings;
  const others = warnings.length > 1 ? ` "How the text is read" lists all ${warnings.length} warnings.` : "";
  return { title: "Is this as you meant it?", detail: `Line ${line}: ${first}${others}` };
}

function TextPane({ source, label }: { source: Source<AnyReading>; label: string }): ReactNode {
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

interface EditorProps {
  page: GraphsPage;
  status: Status;
  drawing: ReactNode;
  actions?: ReactNode;
  panel: ReactNode;
  /** An `Inspector`, if something is selected. */
  children: ReactNode;
}

/** The drawing and the text, as two views of one graph or tree. */
export function Editor({ page, status, drawing, actions, panel, children }: EditorProps): ReactNode {
  const { kind } = useStore(page.view);
  const { source } = page.lab();
  const canUndo = useStore(source.undone, (states) => states.length > 0);
  const isSound = useStore(source, isSearchable);
  return (
    <Stage
      status={status}
      isWordy
      board={
        <div className={styles.panes} data-editing data-wide={kind === "tree" || undefined}>
          {drawing}
          <div className={styles.side}>
            {children}
            <TextPane source={source} label={`The ${kind} as text`} />
          </div>
        </div>
      }
      actions={
        <>
          <Action isPrimary isDisabled={!isSound} onAct={() => page.show({ mode: "watch" })}>
            Done
          </Action>
          <Action hotkey="z" isDisabled={!canUndo} onAct={source.undo}>
            Undo
          </Action>
          {actions}
        </>
      }
    >
      {panel}
    </Stage>
  );
}

/** The fields of what is selected on a drawing. */
export function Inspector(props: { label: string; onClose(): void; children: ReactNode }): ReactNode {
  return (
    <section className={styles.inspector} aria-label={props.label}>
      {props.children}
      <IconButton icon="close" label="Close" onClick={props.onClose} />
    </section>
  );
}

/** What is being typed in a field belongs to the old selection, so it is taken before another is made. */
export function commitTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** Acts on a value that was read, or else gives the cause. */
export function whenRead<Value>(read: Result<Value>, act: (value: Value) => void): string | undefined {
  if (!read.ok) return read.error;
  act(read.value);
  return undefined;
}
