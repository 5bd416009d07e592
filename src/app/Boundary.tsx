import { Component, type ReactNode } from "react";
import { splitHash } from "../shell/state/formats/link";
import styles from "./App.module.css";

export function Crash({ error }: { error: unknown }): ReactNode {
  function startAfresh(): void {
    history.pushState(null, "", `#/${splitHash(location.hash).route}?v=1`);
    location.reload();
  }
  return (
    <div className={`card stack ${styles.sheet}`} role="alert">
      <h2>This page has stopped</h2>
      <p>{error instanceof Error ? error.message : String(error)}</p>
      <p className="muted">The other pages still work, and your saved bots are safe.</p>
      <div className="row">
        <button type="button" className="primary" onClick={() => location.reload()}>
          Reload
        </button>
        <button type="button" onClick={startAfresh}>
          Start this page afresh
        </button>
      </div>
    </div>
  );
}

/** Keeps a crash inside its page, so that the header and the other pages still work. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error ? <Crash error={this.state.error} /> : this.props.children;
  }
}
