import type { CSSProperties, ReactNode } from "react";
import { useStore } from "zustand";
import { figure } from "../../common/words";
import type { Timeline as TimelineStore } from "../state/timeline";
import { IconButton } from "./Icon";
import { useKeys } from "./keys";
import styles from "./Timeline.module.css";

/** More marks than this would only blur together. */
const MARK_PLACES = 200;

interface TimelineProps {
  timeline: TimelineStore;
  /** What a step is called. */
  unit: string;
  /** The number of step 0. */
  first?: number;
  /** Steps worth finding, such as deaths. */
  marks?: readonly number[];
  /** What Play does, if more than play. */
  onPlay?(): void;
}

export function Timeline({ timeline, unit, first = 0, marks = [], onPlay = timeline.play }: TimelineProps): ReactNode {
  const { step, length, isPlaying, speed, isOpenEnded } = useStore(timeline);
  const isEmpty = length === 0 && !isOpenEnded && !isPlaying;
  const toggle = isPlaying ? timeline.pause : onPlay;
  const back = (): void => timeline.stepBy(-1);
  const forward = (): void => timeline.stepBy(1);
  const keys = { " ": toggle, ArrowLeft: back, ",": back, ArrowRight: forward, ".": forward };
  useKeys(isEmpty ? {} : { ...keys, Home: () => timeline.seek(0), End: () => timeline.seek(Infinity) });
  const places = new Set(marks.map((mark) => Math.round((mark / Math.max(length, 1)) * MARK_PLACES)));

  return (
    <div className={styles.timeline} data-empty={isEmpty || undefined}>
      <IconButton icon="back" label="Step back" isSpent={step === 0} onClick={back} />
      <IconButton icon={isPlaying ? "pause" : "play"} label={isPlaying ? "Pause" : "Play"} onClick={toggle} />
      <IconButton icon="forward" label="Step forward" isSpent={step === length && !isOpenEnded} onClick={forward} />
      <div className={styles.track}>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${unit} ${first + step} of ${first + length}`}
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
      <small aria-hidden="true" style={{ "--digits": figure(first + length).length } as CSSProperties}>
        <b>{figure(first + step)}</b> <span>/ {figure(first + length)}</span>
      </small>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => timeline.setState({ speed: Number(event.target.value) })}
      >
        {[...new Set([...timeline.speeds, speed])].map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
