import { type ReactNode, useRef } from "react";
import { IconButton } from "../shell/ui/Icon";
import { useKeys } from "../shell/ui/useKeys";
import styles from "./App.module.css";
import type { Route } from "./routes";

const EVERYWHERE: Route["keys"] = [
  ["Space", "Play or pause"],
  ["← →", "Step back and forward"],
  ["Home End", "Go to the start or the end"],
  ["Tab, then arrows", "Walk a board; Enter plays the cell"],
  ["+ − Shift+arrows", "Zoom and pan a tree that has the focus"],
  ["?", "Show this list"],
];

export function KeysHelp({ route }: { route?: Route }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useKeys({ "?": open });
  return (
    <>
      <IconButton icon="help" label="Keys" onClick={open} />
      <dialog ref={dialog} className={styles.dialog} aria-label="Keys">
        <form method="dialog" className="stack">
          <h2>Keys</h2>
          <dl>
            {[...(route?.keys ?? []), ...EVERYWHERE].map(([keys, action]) => (
              <div key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
          <button type="submit">Close</button>
        </form>
      </dialog>
    </>
  );
}
