import { type ReactNode, useLayoutEffect, useRef } from "react";
import { useStore } from "zustand";
import { useShell } from "../shell/ui/context";
import { IconButton } from "../shell/ui/Icon";
import { useSize } from "../shell/ui/useSize";
import styles from "./App.module.css";

/** The button that caused a notice stays in sight above it, for a second try. */
function uncoverFocus(notices: HTMLElement): void {
  if (!(document.activeElement instanceof HTMLButtonElement) || notices.contains(document.activeElement)) return;
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  const covered = bottom - notices.getBoundingClientRect().top;
  if (covered > 0 && top < innerHeight) scrollBy(0, covered);
}

export function Notices(): ReactNode {
  const { notices } = useShell();
  const box = useRef<HTMLDivElement>(null);
  const { height } = useSize(box);
  // The page gives up this much room, so that a notice covers nothing.
  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--notices", `${height}px`);
    if (box.current && height > 0) uncoverFocus(box.current);
  }, [height]);
  return (
    <div ref={box} className={styles.notices}>
      {useStore(notices).map(({ topic, text, action, otherAction }) => (
        <div key={topic} role="alert">
          <p>{text}</p>
          {[action, otherAction].map(
            (each) =>
              each && (
                <button key={each.label} type="button" onClick={each.run}>
                  {each.label}
                </button>
              ),
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
