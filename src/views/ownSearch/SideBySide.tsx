import type { ReactNode } from "react";
import type { Replay } from "../../marking/replay";
import type { Places } from "../../workers/jobs/placement";
import { GraphDrawing } from "../graphs/GraphDrawing";
import { TreeDrawing } from "../graphs/TreeDrawing";
import styles from "./ownSearch.module.css";
import { graphSceneAt, ownTreeAt, soundTreeAt } from "./scenes";
import { describeSide } from "./words";

/** Larger trees go one above the other. */
const MOST_IN_NARROW_TREE = 10;

interface SideBySideProps {
  replay: Replay;
  step: number;
  /** Of a graph's nodes. */
  places: Places;
  /** What to call the run that is not the student's. */
  soundName: string;
  /** The student's step on show breaks a rule. */
  isWrong?: boolean;
}

/** The student's run beside a sound one, at the same step. */
export function SideBySide({ replay, step, places, soundName, isWrong }: SideBySideProps): ReactNode {
  const isWide = replay.kind === "tree" && replay.run.nodes.length > MOST_IN_NARROW_TREE;
  function drawing(side: "own" | "sound"): ReactNode {
    if (replay.kind === "graph") {
      const scene = graphSceneAt(replay.task, replay.graph, replay[side], step);
      return <GraphDrawing graph={replay.graph} places={places} scene={scene} />;
    }
    const scene = side === "own" ? ownTreeAt(replay.run, replay.own, step) : soundTreeAt(replay.run, step);
    return <TreeDrawing nodes={replay.run.nodes} {...scene} />;
  }
  return (
    <div className={styles.sides} data-wide={isWide || undefined}>
      {(["own", "sound"] as const).map((side) => (
        <figure key={side} data-wrong={(side === "own" && isWrong) || undefined}>
          <figcaption>
            {side === "own" && isWrong && <span aria-hidden="true">✕ </span>}
            <b>{side === "own" ? "Your code" : soundName}</b> {describeSide(replay, replay[side], step)}
          </figcaption>
          {drawing(side)}
        </figure>
      ))}
    </div>
  );
}
