import { useStore } from "zustand";
import { sentence } from "../../common/words";
import type { Replay } from "../../marking/replay";
import type { Status } from "../../shell/ui/Stage";
import { Chip } from "../../shell/ui/Strip";
import { SideBySide } from "../../views/ownSearch/SideBySide";
import { describeAnswer, describeSide } from "../../views/ownSearch/words";
import type { Places } from "../../workers/jobs/placement";
import type { LabViewProps } from "./LabView";
import type { Lab } from "./lab";

function describeOwnStep(replay: Replay, step: number, stepsInAll = 0): Status {
  const { steps, answer } = replay.own;
  if (step === 0) return { title: "Your code beside the built-in search", detail: "Step forward, or press Play." };
  const other = `The built-in search ${describeSide(replay, replay.sound, step)}.`;
  if (step <= steps.length) {
    const isAlike = steps[step - 1] === replay.sound.steps[step - 1];
    const title = `Your code ${describeSide(replay, replay.own, step)}`;
    return { title, detail: isAlike ? "So does the built-in search." : other };
  }
  if (!answer.ok) return { title: "Your code gives no answer", detail: sentence(answer.error) };
  const title = stepsInAll > steps.length ? "Your code goes on unrecorded" : "Your code has finished";
  return { title, detail: `It returns ${describeAnswer(answer)}. ${other}` };
}

/** What takes the place of the built-in search's parts of the stage, while the user's own search is chosen. */
export function useOwnRun(lab: Lab, places: Places = []): Partial<Omit<LabViewProps<string>, "algorithm">> {
  useStore(lab.own);
  const { result, fault } = useStore(lab.own.run);
  const { step } = useStore(lab.timeline);
  if (!lab.own.isOn()) return {};
  const replay = lab.replay();
  const task = lab.own.run;
  if (!replay) return { task, status: { title: fault ? "Your code could not be run" : "Running your code…" } };
  const name = replay.kind === "graph" ? "Expanded" : "Leaves";
  return {
    task,
    status: describeOwnStep(replay, step, result?.counts?.expanded),
    count: <Chip name={name} note="by your code" figure={Math.min(step, replay.own.steps.length)} weight={4} />,
    drawing: <SideBySide replay={replay} step={step} places={places} soundName="The built-in search" />,
    row: undefined,
    actions: undefined,
    marks: undefined,
    details: undefined,
  };
}
