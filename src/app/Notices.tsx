import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useShell } from "../shell/ui/context";
import { IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";

export function Notices(): ReactNode {
  const { notices } = useShell();
  return (
    <div className={styles.notices}>
      {useStore(notices).map(({ topic, text, action }) => (
        <div key={topic} role="alert">
          <p>{text}</p>
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
