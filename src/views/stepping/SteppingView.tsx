import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { AnyTask } from "../../shell/state/task";
import type { Timeline as TimelineStore } from "../../shell/state/timeline";
import { FaultMoment } from "../../shell/ui/Moment";
import { Stage, type StageProps, type Status } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import styles from "./stepping.module.css";

export interface SteppingViewProps extends Omit<StageProps, "status" | "board" | "timeline"> {
  /** The job that records the steps. Its fault is shown, unless there is another `moment`. */
  task: AnyTask;
  timeline: TimelineStore;
  /** The steps are the answers, so the timeline and the details are hidden. */
  isExercise?: boolean;
  /** Steps worth finding, such as a new bound or a cut. */
  marks?: readonly number[];
  /** The step on show, in words. None while the search is on its way. */
  status?: Status;
  drawing: ReactNode;
  /** A row under the drawing, such as the frontier. */
  row?: ReactNode;
  /** The switches in words, for where the settings are out of sight. */
  conventions?: string;
}

/** A recorded search at one of its steps. */
export function SteppingView(props: SteppingViewProps): ReactNode {
  const { task, timeline, isExercise, marks, status, drawing, row, conventions, moment, ...stage } = props;
  const hasFailed = useStore(task, ({ fault }) => fault !== undefined);
  const isPlaying = useStore(timeline, (state) => state.isPlaying);
  return (
    <Stage
      {...stage}
      status={status ?? { title: hasFailed ? "The search failed" : "Searching…" }}
      isQuiet={isPlaying}
      board={
        <div className={styles.board}>
          {drawing}
          {row}
          {conventions && <small className={styles.conventions}>{conventions}</small>}
        </div>
      }
      moment={moment || <FaultMoment task={task} />}
      details={!isExercise && stage.details}
      timeline={!isExercise && <Timeline timeline={timeline} unit="Step" marks={marks} />}
    />
  );
}
