import type { ReactNode } from "react";
import { dismiss, useNotices } from "../shell/state/notices";
import { IconButton } from "../shell/ui/Icon";
import styles from "./App.module.css";

export function Notices(): ReactNode {
  return (
    <div className={styles.notices}>
      {useNotices().map(({ topic, text, action }) => (
        <div key={topic} role="alert">
          <p>{text}</p>
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
