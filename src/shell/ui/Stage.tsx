import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import type { Options } from "./controls";
import { List, Segmented } from "./controls";
import styles from "./Stage.module.css";

/** What is going on, in a line and a sentence. */
export interface Status {
  readonly title: string;
  readonly detail?: string;
}

export interface StageProps {
  status: Status;
  /** The status changes too fast for a screen reader to follow. */
  isQuiet?: boolean;
  /** Leaves room for a longer sentence. */
  isWordy?: boolean;
  /** Given while a job runs. Stop has a place of its own, so that it never takes another button's. */
  onStop?(): void;
  /** Who is playing, or the figures that matter now. */
  strip?: ReactNode;
  board: ReactNode;
  /** Width over height, for a board that keeps its shape. Any other fills the stage. */
  shape?: number;
  /** A `Moment`. */
  moment?: ReactNode;
  actions?: ReactNode;
  timeline?: ReactNode;
  /** Further results, under the stage. */
  details?: ReactNode;
  /** Settings, at the side or below. */
  children: ReactNode;
}

/** Every page's first screen: a line of status, the board, and a row of actions. */
export function Stage(props: StageProps): ReactNode {
  const { status, isQuiet, isWordy, onStop, strip, board, shape, moment, actions, timeline, details } = props;
  const stage = useRef<HTMLElement>(null);
  const isWorking = onStop !== undefined;
  // A job may be started from far down the settings, and its result must not land out of sight.
  useEffect(() => {
    if (isWorking) stage.current?.scrollIntoView({ block: "nearest" });
  }, [isWorking]);
  return (
    <>
      <section
        ref={stage}
        className={styles.stage}
        style={{ "--shape": shape } as CSSProperties}
        aria-label="Stage"
        tabIndex={-1}
        data-stage
        data-shaped={shape !== undefined || undefined}
      >
        <div className={styles.line}>
          <div className={styles.head} data-wordy={isWordy || undefined}>
            <div role="status" aria-live={isQuiet ? "off" : "polite"}>
              <h2>{status.title}</h2>
              {status.detail && <p>{status.detail}</p>}
            </div>
            {onStop && (
              <button type="button" onClick={onStop}>
                Stop
              </button>
            )}
          </div>
          {strip && <div className={styles.strip}>{strip}</div>}
        </div>
        <div className={styles.room}>
          <div className={styles.board}>
            <div className={styles.picture}>{board}</div>
            {moment}
          </div>
        </div>
        <div className={styles.line} data-wraps>
          {actions && <div className={styles.actions}>{actions}</div>}
          {timeline && <div className={styles.timeline}>{timeline}</div>}
        </div>
      </section>
      {details && <div className={`stack ${styles.details}`}>{details}</div>}
      <div className={styles.panel}>{props.children}</div>
    </>
  );
}

/** For a choice in the settings that puts something new on the stage. */
export function showStage(): void {
  document.querySelector("[data-stage]")?.scrollIntoView({ block: "nearest" });
}

interface ViewsProps<Name extends string> {
  label?: string;
  value: Name;
  options: Options<Name>;
  onChange(view: Name): void;
}

/** More do not fit side by side in a phone's header, and become a list. */
const MOST_TABS = 3;

/** A page's views. It stands beside the stage and not in it, so that it keeps the focus when the view changes. */
export function Views<Name extends string>({ label = "View", ...choice }: ViewsProps<Name>): ReactNode {
  const { length } = choice.options;
  return (
    <div className={styles.views} data-views={length}>
      {length > MOST_TABS ? <List label={label} {...choice} /> : <Segmented label={label} {...choice} />}
    </div>
  );
}

/** Lays out a page's views, its stage and its settings. */
export function Theatre({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.theatre}>{children}</div>;
}
