import { figure } from "../../common/words";
import type { Status } from "../../shell/ui/Stage";
import { GAME_VIEWS } from "../../views/table";
import type { BotsPage } from "./state";

export function describeTrial({ draft, trials }: BotsPage): Status {
  const { code, choice } = draft.getState();
  const { status, budgetUsed = 0 } = trials.latest()?.getState() ?? { status: "idle" };
  const { outcome, progress } = trials.current();
  if (status === "running") return { title: "Running…", detail: progress?.() };
  if (trials.isStale())
    return { title: "Edited since its last run", detail: "What is shown below is from the code as it was then." };
  if (status === "stopped") return { title: "Stopped", detail: progress?.() };
  if (status === "failed") return { title: "The run failed", detail: progress?.() };
  if (status === "done")
    return {
      title: outcome() ?? "Done",
      detail: `Its longest call used ${budgetUsed < 0.01 ? "under 1" : figure(100 * budgetUsed)}% of the budget. The details are below.`,
    };
  return !choice && !draft.isStarter()
    ? { title: "Read it before you run it", detail: "This code is not one of your saved bots, and has not run." }
    : { title: "Write a bot", detail: GAME_VIEWS[code.kind].trial.purpose };
}
