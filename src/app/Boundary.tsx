import { Component, type ReactNode } from "react";
import { splitHash } from "../shell/state/formats/link";

/** Keeps a crash inside its page, so that the header and the other pages still work. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const startAfresh = (): void => {
      history.pushState(null, "", `#/${splitHash(location.hash).route}`);
      location.reload();
    };
    return (
      <div className="card stack" role="alert">
        <h1>This page has stopped</h1>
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
}
