import { type ReactNode, useState } from "react";
import { copyText } from "./copy";

const SAY_FOR_MS = 2000;

/** `text` may give nothing, having dealt with the click in another way. */
export function CopyButton({
  text,
  isQuiet,
  children,
}: {
  text(): string | undefined;
  isQuiet?: boolean;
  children: ReactNode;
}): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    const value = text();
    if (value === undefined) return;
    setOutcome((await copyText(value)) ? "Copied" : "The browser refused");
    setTimeout(() => setOutcome(undefined), SAY_FOR_MS);
  }
  return (
    <button type="button" className={isQuiet ? "quiet" : undefined} aria-live="polite" onClick={copy}>
      {outcome ?? children}
    </button>
  );
}
