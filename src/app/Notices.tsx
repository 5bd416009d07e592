import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useShell } from "../shell/ui/context";
import { IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";

export function Notices(): ReactNode {
  const { notices } = useShell();
  return (
    <div className={styles.notices}>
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
