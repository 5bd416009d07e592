import { introductionOf, rulesIn } from "../../games/own/rulesFile";
import { parseMoves } from "../../games/twoPlayer/moves";
import type { Status } from "../../shell/ui/Stage";
import type { OwnPage } from "./state";

function describeStart(rulesFile: string, whoMoves: string): string {
  const rules = rulesIn(rulesFile);
  return `The game is ${rules.name}, and ${whoMoves} first.${introductionOf(rules) ? " See “How to play”." : ""}`;
}

export function describeGame({ game, timeline, frameTask, replying, frames, isYours }: OwnPage, rival: string): Status {
  const { mayRun, moves, rulesFile, bot } = game.getState();
  const { status, result } = frameTask.getState();
  if (!mayRun) {
    const code = `${rulesIn(rulesFile).name}${bot ? ` and the bot ${bot.name}` : ""}`;
    return { title: "Ready to play", detail: `This link holds ${code}. No code runs until you start.` };
  }
  if (status === "failed") return { title: "The rules cannot be played", detail: "Edit them, or open a mended file." };
  if (result?.ok === false) return { title: "This game cannot be shown", detail: `In the link, ${result.error}` };
  const { step, length } = timeline.getState();
  const [before, frame] = [frames()?.[step - 1], frames()?.[step]];
  if (!frame) return { title: moves ? "Playing…" : "Trying the rules…" };

  const detail = before
    ? `${isYours(before) ? "You" : rival} played ${before.choices[parseMoves(moves)[step - 1]]}.`
    : describeStart(rulesFile, isYours(frame) ? "you move" : `${rival} moves`);
  if (frame.outcome === "draw") return { title: "A draw", detail };
  if (frame.outcome)
    return { title: isYours({ ...frame, mover: frame.outcome }) ? "You win" : `${rival} wins`, detail };
  if (step < length) return { title: `Move ${step} of ${length}`, detail };
  if (isYours(frame)) return { title: "Your move", detail };
  const titles: Record<string, string> = { failed: `${rival} could not move`, stopped: "Stopped" };
  return { title: titles[replying.getState().status] ?? `${rival} is thinking…`, detail };
}
