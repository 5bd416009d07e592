import type { ReactNode } from "react";
import type { TickResult } from "../../games/snake/tick";
import { useShell } from "../../shell/ui/context";
import { Logs, Section } from "../../shell/ui/panel";
import { Stage, type StageProps } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { isTooWide, shapeOf } from "../../views/snake/paint";
import { Field, type FieldProps } from "./Field";
import { Leaders } from "./Leaders";
import { Extras, TickSection } from "./sections";

interface GameStageProps extends FieldProps, Omit<StageProps, "board" | "timeline"> {
  shown: TickResult;
  /** Only its deaths are marked on the timeline, if there is one. */
  driver?: number;
  /** Under the user's name. */
  note?: string;
  /** What users' bots printed in this tick. */
  logs?: readonly string[];
  onPlay?(): void;
}

/** All that a local game and an online one show alike. */
export function GameStage(props: GameStageProps): ReactNode {
  const { page, recording, timeline, shown, you, driver, note, logs, onPlay } = props;
  const isCropped = useShell().isNarrow() && isTooWide(shown.world) && you !== undefined;
  const marks = recording.deaths.flatMap(({ death, step }) =>
    driver === undefined || death.id === driver ? [step] : [],
  );
  return (
    <Stage
      {...props}
      strip={<Leaders {...shown} you={you} note={note} />}
      shape={shapeOf(shown.world, isCropped)}
      board={<Field {...props} isCropped={isCropped} />}
      timeline={<Timeline timeline={timeline} unit="Tick" first={recording.start.tick} marks={marks} onPlay={onPlay} />}
    >
      {props.children}
      <TickSection page={page} recording={recording} timeline={timeline} shown={shown} you={you} />
      <Extras page={page} />
      {logs && (
        <Section title="What the bots printed">
          <Logs lines={logs} />
        </Section>
      )}
    </Stage>
  );
}
