// How a snake game is looked at, which is the same for a local game and an online one.
import { create } from "zustand";
import type { Recording } from "../../games/snake/recording";
import { SNAKE_BOTS, type SnakeBotName } from "../../games/snake/roster";
import { createTask } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";

interface SnakeViewState {
  readonly mode: "local" | "online";
  /** The snake whose plan is drawn. */
  readonly focus?: number;
  readonly showsGround: boolean;
}

export const useSnakeView = create<SnakeViewState>(() => ({ mode: "local", showsGround: true }));

export const planTask = createTask("snakePlan");

/** The arena names its bots like `astar bot 1`. */
export function arenaBotOf(name: string): SnakeBotName | undefined {
  return SNAKE_BOTS.find((bot) => name.startsWith(`${bot} bot `));
}

export function jumpToDeath({ deaths }: Recording, timeline: Timeline, direction: "next" | "previous"): void {
  const { step } = timeline.getState();
  const death =
    direction === "next" ? deaths.find((each) => each.step > step) : deaths.findLast((each) => each.step < step);
  if (death) timeline.seek(death.step);
}
