import { type ReactNode, useState } from "react";
import styles from "./controls.module.css";
import { copyText } from "./copy";

const SAY_FOR_MS = 2000;

interface CopyButtonProps {
  /** May give nothing, having dealt with the click in another way. */
  text(): string | undefined;
  isQuiet?: boolean;
  title?: string;
  children: ReactNode;
}

/** It keeps its size while it says how the copying went. */
export function CopyButton({ text, isQuiet, title, children }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    const value = text();
    if (value === undefined) return;
    setOutcome((await copyText(value)) ? "Copied" : "Not copied");
    setTimeout(() => setOutcome(undefined), SAY_FOR_MS);
  }
  return (
    <button type="button" className={`${styles.copy} ${isQuiet ? "quiet" : ""}`} title={title} onClick={copy}>
      {children}
      <em aria-live="polite">{outcome}</em>
    </button>
  );
}
