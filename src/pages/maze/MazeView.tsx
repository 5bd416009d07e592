import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Action } from "../../shell/ui/Action";
import { Segmented } from "../../shell/ui/controls";
import { useKeys } from "../../shell/ui/keys";
import { SteppingView } from "../../views/stepping/SteppingView";
import type { Tool } from "./drawing";
import { MazePanel } from "./MazePanel";
import { describeRace, lessonOf } from "./narration";
import { Panes } from "./Panes";
import type { MazePage } from "./state";
import { useLanes } from "./useLanes";

export function MazeView({ page }: { page: MazePage }): ReactNode {
  const { source, drawing, race } = page;
  const shown = useStore(source);
  const setup = useStore(race);
  const tool = useStore(drawing, (state) => state.tool);
  const canUndo = useStore(drawing, ({ earlier }) => earlier.length > 0);
  const lanes = useLanes(race);
  const choose = (next: Tool): void => drawing.setState({ tool: next });
  useKeys({ w: () => choose("wall"), c: () => choose("mud"), m: () => choose("pan") });

  const status = describeRace(lanes);
  const lesson = lanes.every(({ scene, own }) => scene?.isLast && !own) ? lessonOf(shown, setup) : undefined;
  return (
    <SteppingView
      task={race.tasks.find((task) => task.getState().fault) ?? race.tasks[0]}
      timeline={race.timeline}
      isWordy
      status={lesson && lanes.length > 1 ? { title: lesson.title, detail: lesson.claim } : status}
      marks={lanes.flatMap(({ scene }) => (scene && lanes.length > 1 ? [scene.trace.steps.length - 1] : []))}
      drawing={<Panes page={page} plan={shown} lanes={lanes} pans={tool === "pan"} />}
      conventions={`${setup.moves} moves from a cell.`}
      actions={
        <>
          <Segmented
            label="Tool"
            value={tool}
            options={[
              ["wall", "Wall"],
              ["mud", "Costly"],
              ["pan", "Move"],
            ]}
            onChange={choose}
          />
          <Action hotkey="z" isDisabled={!canUndo} onAct={drawing.undo}>
            Undo
          </Action>
        </>
      }
    >
      <MazePanel page={page} />
    </SteppingView>
  );
}
