import { counted, figure } from "../../common/words";
import type { BotKind } from "../../games/bot";
import type { Status } from "../../shell/ui/Stage";
import { describeMatch } from "../../views/challenges/words";
import { STARTERS } from "./starters";
import type { BotsPage } from "./state";
import { LEAGUE_GAMES, type Trials } from "./trials";

const TASKS: Record<BotKind, string> = {
  tictactoe: "Your function plays the 500-round match for the flag.",
  puzzle: "Your function guides a search, beside the built-in heuristics.",
  snake: "Your function steers a snake in a league with the built-in bots.",
};

function outcome({ match, race, league }: Trials): string {
  const [played, runners, table] = [match.getState().result, race.getState().result, league.getState().result];
  if (played) return `The match is ${describeMatch(played.result)}`;
  if (table) return `It won ${figure(table.standings[0].wins, 1)} of ${LEAGUE_GAMES} games`;
  const yours = runners?.[0];
  return yours?.result?.moves ? `Solved with ${counted(yours.nodes, "node")}` : "The search ran out of its budget";
}

function progress({ match, league }: Trials): string | undefined {
  const [rounds, games] = [match.getState().progress, league.getState().progress];
  return rounds
    ? `${rounds.done} of ${rounds.total} rounds.`
    : games === undefined
      ? undefined
      : `${games} of ${LEAGUE_GAMES} games.`;
}

export function describeTrial({ desk, trials }: BotsPage): Status {
  const { code, choice } = desk.getState();
  const { status, budgetUsed = 0 } = trials.latest()?.getState() ?? { status: "idle" };
  if (status === "running") return { title: "Running…", detail: progress(trials) };
  if (trials.isStale())
    return { title: "Edited since its last run", detail: "What is shown below is from the code as it was then." };
  if (status === "stopped") return { title: "Stopped", detail: progress(trials) };
  if (status === "failed") return { title: "The run failed", detail: progress(trials) };
  if (status === "done")
    return {
      title: outcome(trials),
      detail: `Its longest call used ${budgetUsed < 0.01 ? "under 1" : figure(100 * budgetUsed)}% of the budget. The details are below.`,
    };
  return !choice && code.source !== STARTERS[code.kind].source
    ? { title: "Read it before you run it", detail: "This code is not one of your saved bots, and has not run." }
    : { title: "Write a bot", detail: TASKS[code.kind] };
}
