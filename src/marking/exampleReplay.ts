// A failing case, made ready for the page to step through.
import { parseGraph } from "../games/graphs/reader/graph";
import { parseTree } from "../games/graphs/reader/tree";
import { runTree } from "../games/graphs/trees/run";
import { soundRun } from "./graphs/frontier";
import { readPath } from "./graphs/path";
import { groundOf } from "./harness/ground";
import { graphWorld, treeWorld } from "./harness/world";
import type { Example } from "./mark";
import { answerOf } from "./ownRun";
import { type Replay, replayOnTree } from "./replay";
import { isGraphTask, type TaskName } from "./tasks";

/** A search that never ends is shown for this long after its first wrong step. */
const STEPS_PAST_BREACH = 15;

/** The sound run of a graph breaks ties as the student's did, so that the two part only where a rule is broken. */
export function replayOf(task: TaskName, { text, attempt, soundSteps }: Example): Replay | undefined {
  const steps = attempt.steps.slice(0, soundSteps + STEPS_PAST_BREACH);
  if (isGraphTask(task)) {
    const reading = parseGraph(text);
    if (!reading.ok) return undefined;
    const { graph } = reading.value;
    const world = graphWorld(graph);
    const sound = soundRun(task, world, steps.slice(0, soundSteps));
    const own = { steps, answer: answerOf(world, attempt) };
    return {
      kind: "graph",
      task,
      graph,
      own,
      sound: { steps: sound.steps, answer: readPath(groundOf(world), sound.path, "") },
    };
  }
  const reading = parseTree(text);
  if (!reading.ok) return undefined;
  const { tree, root, levels } = reading.value;
  const run = runTree(tree, { algorithm: task, root, levels });
  return replayOnTree({ steps, answer: answerOf(treeWorld(run.nodes), attempt) }, run);
}
