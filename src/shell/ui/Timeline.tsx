import type { CSSProperties, ReactNode } from "react";
import { SPEEDS, type Timeline as TimelineStore } from "../state/timeline";
import { IconButton } from "./Icon";
import styles from "./Timeline.module.css";
import { useKeys } from "./useKeys";
import { figure } from "./words";

/** More marks than this would only blur together. */
const MARK_PLACES = 200;

interface TimelineProps {
  timeline: TimelineStore;
  /** What a step is called. */
  unit: string;
  /** Steps worth finding, such as deaths. */
  marks?: readonly number[];
}

export function Timeline({ timeline, unit, marks = [] }: TimelineProps): ReactNode {
  const { step, length, isPlaying, speed, isOpenEnded } = timeline();
  const toggle = isPlaying ? timeline.pause : timeline.play;
  useKeys({
    " ": toggle,
    ArrowLeft: () => timeline.stepBy(-1),
    ArrowRight: () => timeline.stepBy(1),
    Home: () => timeline.seek(0),
    End: () => timeline.seek(Infinity),
  });
  const places = new Set(marks.map((mark) => Math.round((mark / Math.max(length, 1)) * MARK_PLACES)));

  return (
    <div className={styles.timeline}>
      <IconButton icon="back" label="Step back" isSpent={step === 0} onClick={() => timeline.stepBy(-1)} />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Pause" : "Play"}
        isPrimary
        isSpent={length === 0 && !isOpenEnded && !isPlaying}
        onClick={toggle}
      />
      <IconButton
        icon="forward"
        label="Step forward"
        isSpent={step === length && !isOpenEnded}
        onClick={() => timeline.stepBy(1)}
      />
      <div className={styles.track}>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${unit} ${step} of ${length}`}
          min={0}
          max={length}
          value={step}
          style={{ "--played": `${(100 * step) / Math.max(length, 1)}%` } as CSSProperties}
          // React's `onChange` misses a move back to a value that a smaller `max` once clamped away.
          onInput={(event) => timeline.seek(event.currentTarget.valueAsNumber)}
          onChange={() => {}}
        />
        <div className={styles.marks}>
          {[...places].map((place) => (
            <i key={place} style={{ left: `${(100 * place) / MARK_PLACES}%` }} />
          ))}
        </div>
      </div>
      <small aria-hidden="true">
        {figure(step)} / {figure(length)}
      </small>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => timeline.setState({ speed: Number(event.target.value) })}
      >
        {[...new Set([...SPEEDS, speed])].map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
