import { type ReactNode, useId, useRef, useState } from "react";
import { figure, sentence } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import styles from "./controls.module.css";
import { readNumber } from "./numbers";

export type Options<Value extends string> = readonly (readonly [value: Value, label: string])[];

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: Options<Value>;
  onChange(value: Value): void;
}

export function Segmented<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.segmented} aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** A caption over a control, which gets the id that ties them together. */
export function Field({ label, children }: { label: string; children(id: string): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

/** A list with no caption of its own. */
export function List<Value extends string>(props: ChoiceProps<Value> & { id?: string }): ReactNode {
  const { id, label, value, options, onChange } = props;
  return (
    <select id={id} aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
      {options.every(([option]) => option !== value) && (
        <option value={value}>{isBotChoice(value) ? "A deleted bot" : value}</option>
      )}
    </select>
  );
}

export function Select<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  return <Field label={props.label}>{(id) => <List id={id} {...props} />}</Field>;
}

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  allowsFractions?: boolean;
  onChange(value: number): void;
}

interface TypedFieldProps {
  label: string;
  value: string | number;
  inputMode?: "decimal" | "numeric";
  /** Gives the cause if it refuses the text, which then stays. */
  onCommit(text: string): string | undefined;
}

/** Reports on Enter or on leaving, so that no run starts for each key. */
export function TypedField({ label, value, inputMode, onCommit }: TypedFieldProps): ReactNode {
  const [typed, setTyped] = useState<{ over: string | number; text: string; refusal?: string }>();
  // What was typed over another value, as before Back, no longer applies.
  const draft = typed?.over === value ? typed : undefined;
  function commit(): void {
    const refusal = draft && onCommit(draft.text);
    setTyped(draft && refusal ? { ...draft, refusal } : undefined);
  }
  return (
    <Field label={label}>
      {(id) => (
        <>
          <input
            id={id}
            type="text"
            inputMode={inputMode}
            autoComplete="off"
            enterKeyHint="done"
            value={draft?.text ?? value}
            aria-invalid={draft?.refusal !== undefined}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTyped({ over: value, text: event.target.value })}
            onBlur={commit}
            onKeyDown={(event) => event.key === "Enter" && commit()}
          />
          {draft?.refusal && <Problem mustBeSeen>{sentence(draft.refusal)}</Problem>}
        </>
      )}
    </Field>
  );
}

export function NumberField({
  label,
  value,
  least,
  most,
  allowsFractions = false,
  onChange,
}: NumberFieldProps): ReactNode {
  function commit(text: string): string | undefined {
    const number = readNumber(text, allowsFractions);
    if (number === undefined || number < least || number > most)
      return `Give a ${allowsFractions ? "" : "whole "}number from ${least} to ${figure(most)}.`;
    if (number !== value) onChange(number);
    return undefined;
  }
  return (
    <TypedField label={label} value={value} inputMode={allowsFractions ? "decimal" : "numeric"} onCommit={commit} />
  );
}

export function Switch({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): ReactNode {
  return (
    <label className={styles.switch}>
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  accept?: string;
  takes?: "one" | "several" | "folder";
  onFile(file: File, ...more: File[]): void;
}

export function FileButton({ label, accept, takes = "one", onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  function take({ target }: { target: HTMLInputElement }): void {
    const [first, ...more] = target.files ?? [];
    if (first) onFile(first, ...more);
    // Otherwise choosing the same file again would be no change.
    target.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={takes !== "one"}
        hidden
        onChange={take}
        {...(takes === "folder" && { webkitdirectory: "" })}
      />
    </>
  );
}

/** As a `ref`, it scrolls to an element when that appears. */
export function keepInSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function Problem({ children, mustBeSeen }: { children: ReactNode; mustBeSeen?: boolean }): ReactNode {
  return (
    <p ref={mustBeSeen ? keepInSight : undefined} className={styles.problem} role="alert">
      {children}
    </p>
  );
}
