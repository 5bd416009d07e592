import { counted, duration, sentence } from "../../common/words";
import type { Status } from "../../shell/ui/Stage";
import { describeMatch } from "../../views/challenges/words";
import type { Challenges } from "./state";

export function describeChallenge(page: Challenges): Status {
  const { challenge, mode } = page.setup.getState();
  if (mode === "idle")
    return {
      title: "Win two flags",
      detail: "Two CTF servers, long gone, run again in this page. Run a client against either.",
    };
  if (mode === "type") {
    const { latest, fault } = page.typed.getState();
    if (fault) return { title: "The server's bot failed" };
    return latest?.outcome
      ? { title: "The session is over", detail: `${sentence(latest.outcome)}.` }
      : { title: "You are the client", detail: "Send a line at a time, as you would with nc." };
  }
  const unit = challenge === "match" ? "round" : "board";
  const { status, progress } = (challenge === "match" ? page.match : page.puzzles).getState();
  const soFar = progress ? `${progress.done} of ${counted(progress.total, unit)}` : `no ${unit}s`;
  if (status === "stopped" || status === "failed")
    return {
      title: status === "failed" ? "The run failed" : "Stopped",
      detail: `It had ${challenge === "match" ? "played" : "answered"} ${soFar}.`,
    };
  const match = page.match.getState().result;
  const run = match ?? page.puzzles.getState().result;
  if (!run) return { title: "Running…", detail: progress && `${soFar} so far.` };
  return {
    title: match
      ? `The match is ${describeMatch(match.result)}`
      : run.result.flag
        ? "Every board is answered"
        : "The server refused an answer",
    detail: `${counted(run.pages.length - 1, unit)} took ${duration(run.ms)}. Step through them on the timeline.`,
  };
}
