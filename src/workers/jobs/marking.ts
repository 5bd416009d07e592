// Jobs on a student's own search. Only the sandbox's worker ever loads their code.
import type { BotChoice } from "../../games/bot";
import type { World } from "../../marking/harness/world";
import type { Mark } from "../../marking/mark";
import type { OwnRun } from "../../marking/ownRun";
import type { Replay } from "../../marking/replay";
import type { TaskName } from "../../marking/tasks";
import type { Context } from "./context";

export interface Checked extends Mark {
  readonly replay?: Replay;
}

/** Its progress is the cases that have passed. */
export async function* checkSearch(
  { choice, task, seed }: { choice: BotChoice; task: TaskName; seed: number },
  { bots }: Context,
): AsyncGenerator<number, Checked, void> {
  const [{ markTask }, { replayOf }] = await Promise.all([
    import("../../marking/mark"),
    import("../../marking/exampleReplay"),
  ]);
  const mark = yield* markTask({ bots, choice, seed }, task);
  return { ...mark, replay: mark.failure?.example && replayOf(task, mark.failure.example) };
}

export async function runOwnSearch(
  { choice, task, world }: { choice: BotChoice; task: TaskName; world: World },
  { bots }: Context,
): Promise<OwnRun> {
  return (await import("../../marking/ownRun")).runOwn({ bots, choice, seed: 1 }, task, world);
}
