import { type ReactNode, useRef } from "react";
import type { PageEntry } from "../shell/ui/entry";
import { IconButton } from "../shell/ui/Icon";
import { useKeys } from "../shell/ui/keys";
import styles from "./App.module.css";

const EVERYWHERE: PageEntry["keys"] = [
  ["Space", "Play or pause"],
  ["← →  or  , .", "Step back and forward"],
  ["Home End", "Go to the start or the end"],
  ["Tab, then arrows", "Walk a board; Enter plays the cell"],
  ["+ − Shift+arrows", "Zoom and pan a tree that has the focus"],
  ["?", "Show this list"],
];

export function KeysHelp({ entry }: { entry?: PageEntry }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useKeys({ "?": open });
  return (
    <>
      <div className={styles.keys}>
        <IconButton icon="help" label="Keys" onClick={open} />
      </div>
      <dialog ref={dialog} className={styles.dialog} aria-label="Keys">
        <form method="dialog" className="stack">
          <h2>Keys</h2>
          <dl>
            {[...(entry?.keys ?? []), ...EVERYWHERE].map(([keys, action]) => (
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
