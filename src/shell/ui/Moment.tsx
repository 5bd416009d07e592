import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import type { AnyTask } from "../state/task";
import { IconButton } from "./Icon";
import styles from "./Moment.module.css";
import { Logs } from "./panel";

interface MomentProps {
  title: string;
  text?: ReactNode;
  tone?: "good" | "bad";
  /** The edge of the board that matters least just now. Where all of it matters, it shrinks, and the result goes below. */
  side?: "top" | "bottom" | "below";
  isAlert?: boolean;
  /** What to do next, the likeliest first. */
  children?: ReactNode;
}

/** A result, on the board. It can be put away to see what is under it. */
export function Moment({ title, text, tone, side, isAlert, children }: MomentProps): ReactNode {
  const [hidden, hide] = useState<string>();
  if (hidden === title) return null;
  return (
    <section
      className={styles.moment}
      aria-label="Result"
      data-tone={tone}
      data-side={side}
      data-wordy={Boolean(text) || undefined}
    >
      <div role={isAlert ? "alert" : undefined}>
        <h3>{title}</h3>
        {text && <div className={styles.text}>{text}</div>}
      </div>
      <IconButton icon="close" label="Hide the result" onClick={() => hide(title)} />
      {children && <div className={styles.next}>{children}</div>}
    </section>
  );
}

/** Why a job failed, with what the bot had printed, and a retry where one could help. */
export function FaultMoment({ task, children }: { task: AnyTask; children?: ReactNode }): ReactNode {
  const fault = useStore(task, (state) => state.fault);
  if (!fault) return null;
  const retry = fault.isTransient && (
    <button type="button" className="primary" onClick={task.start}>
      Retry
    </button>
  );
  return (
    <Moment
      title={fault.message}
      text={fault.logs?.length ? <Logs lines={fault.logs} /> : undefined}
      tone="bad"
      isAlert
    >
      {retry || children}
    </Moment>
  );
}
