import { counted, sentence } from "../../common/words";
import type { Replay } from "../../marking/replay";
import { CASES_A_TASK, isGraphTask, TASK_TITLES } from "../../marking/tasks";
import type { Status } from "../../shell/ui/Stage";
import { describeSide } from "../../views/ownSearch/words";
import type { CheckPage } from "./state";

export function describeChecks({ settings, draft, checks, isStale }: CheckPage): Status {
  const { task } = settings.getState();
  const { status, progress, result } = checks.getState();
  const cases = counted(CASES_A_TASK, isGraphTask(task) ? "graph" : "tree");
  const reason = result?.failure && sentence(result.failure.reason);
  if (status === "running")
    return { title: "Checking…", detail: progress ? `It has passed ${progress} of ${cases}.` : undefined };
  if (status !== "idle" && isStale())
    return { title: "Edited since its last run", detail: reason ? `That failed. ${reason}` : "Run the checks again." };
  if (status === "stopped") return { title: "Stopped" };
  if (status === "failed") return { title: "The checks could not finish" };
  if (status === "done")
    return reason
      ? { title: `${task} fails`, detail: reason }
      : { title: `${task} passes`, detail: `It keeps every rule on all ${cases}.` };
  return !draft.getState().choice && !draft.isStarter()
    ? { title: "Read it before you run it", detail: "This code is not one of your saved searches, and has not run." }
    : {
        title: `Write ${TASK_TITLES[task]}`,
        detail: `The checks run it on ${cases}, and show you the smallest that breaks it.`,
      };
}

export function describeCase({ draft, checks, wrongStep }: CheckPage, replay: Replay, step: number): Status {
  const excuse = draft.isStarter() ? " The starter does not search yet: that is yours to write." : "";
  const reason = sentence(checks.getState().result?.failure?.reason ?? "") + excuse;
  const isAnswer = wrongStep() > replay.own.steps.length;
  if (step === wrongStep())
    return { title: isAnswer ? "It goes wrong at the end" : "This step breaks a rule", detail: reason };
  if (step > wrongStep()) return { title: `It went wrong at step ${wrongStep()}`, detail: reason };
  return {
    title: step === 0 ? "The smallest case that breaks it" : `Your code ${describeSide(replay, replay.own, step)}`,
    detail: `No rule is broken until step ${wrongStep()}.`,
  };
}
