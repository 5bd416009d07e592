import type { ReactNode } from "react";
import { useKeys } from "./keys";

interface ActionProps {
  /** A key that does exactly what the button does. */
  hotkey?: string;
  isPrimary?: boolean;
  isDisabled?: boolean;
  /** Doing it twice would be a slip, so a double tap counts as one. */
  isOnce?: boolean;
  /** It depends on the settings, so while a field is refused it leads there instead. */
  needsFields?: boolean;
  label?: string;
  onAct(): void;
  children: ReactNode;
}

function showRefusedField(): boolean {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  return field !== null;
}

/** A disabled one keeps the focus, which `disabled` would drop just as a keyboard user had pressed it. */
export function Action({
  hotkey,
  isPrimary,
  isDisabled,
  isOnce,
  needsFields,
  label,
  onAct,
  children,
}: ActionProps): ReactNode {
  function act(): void {
    if (!isDisabled && !(needsFields && showRefusedField())) onAct();
  }
  useKeys(hotkey ? { [hotkey]: ({ repeat }) => !isDisabled && (repeat && isOnce ? undefined : act()) } : {});
  return (
    <button
      type="button"
      className={isPrimary ? "primary" : undefined}
      aria-label={label}
      aria-disabled={isDisabled || undefined}
      aria-keyshortcuts={hotkey}
      data-once={isOnce || undefined}
      onClick={act}
    >
      {children}
    </button>
  );
}
