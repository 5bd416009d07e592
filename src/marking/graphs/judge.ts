// Judges one search of one graph, and says what it saw.
import { counted } from "../../common/words";
import type { Attempt } from "../harness/attempt";
import { groundOf } from "../harness/ground";
import type { GraphWorld } from "../harness/world";
import { type Breach, sentences, withStop } from "../subject";
import type { GraphTask } from "../tasks";
import { Frontier, soundRun } from "./frontier";
import { makePath, type Path, readPath } from "./path";

/** What the frontier shows of why a search said that there is no path. */
function whyNoPath(frontier: Frontier, best: Path): string {
  const goal = best.states[best.states.length - 1];
  if (best.states.length === 1) return "The start is itself a goal.";
  const missed = best.states.find((state) => !frontier.expanded.has(state));
  if (missed === undefined) return `It expanded the goal, ${goal}, and did not return the path to it.`;
  return missed === goal
    ? `It generated the goal, ${goal}, when it expanded ${best.states.at(-2)}.`
    : `It never expanded ${missed}.`;
}

/** What the frontier shows of why a search that kept the order missed the best path. */
function whyWorse(frontier: Frontier, steps: readonly string[], path: Path, best: Path): string {
  const goal = path.states[path.states.length - 1];
  const missed = best.states.slice(0, -1).find((state) => !frontier.expanded.has(state));
  if (missed !== undefined) {
    const firstParent = steps.find((state) => frontier.successorsOf(state).some(([child]) => child === goal));
    const when = firstParent === steps.at(-1) ? ` when ${goal} was generated,` : "";
    return `It stopped${when} before ${frontier.describe(missed)} was expanded.`;
  }
  const parentOn = ({ states }: Path, state: string): string | undefined => states[states.indexOf(state) - 1];
  const joint = best.states.findLast(
    (state) => path.states.includes(state) && parentOn(path, state) !== parentOn(best, state),
  );
  if (joint === undefined)
    return `It had generated the goal ${frontier.describe(best.states[best.states.length - 1])} too.`;
  return `Expanding ${parentOn(best, joint)} showed the better way to ${joint}, but the path takes the way through ${parentOn(path, joint) ?? joint}.`;
}

export function judgeSearch(task: GraphTask, world: GraphWorld, attempt: Attempt): Breach | undefined {
  const { steps, ending } = attempt;
  const frontier = new Frontier(task, world);
  let objection: string | undefined;
  let soundSteps = 0;
  for (const state of steps) {
    objection = frontier.objectionTo(state);
    if (objection) break;
    frontier.expand(state);
    soundSteps++;
  }
  const wrong = steps[soundSteps];
  if (objection && frontier.expanded.has(wrong)) {
    const isOwnChild = frontier.successorsOf(wrong).some(([child]) => child === wrong);
    if (wrong === steps[soundSteps - 1] && !isOwnChild) objection += " Each call of successors counts as an expansion.";
  } else if (objection && task === "astar" && !attempt.hasEstimated) objection += " It never called estimate.";

  const ground = groundOf(world);
  const shortest = soundRun(task === "astar" ? "ucs" : task, world).path;
  const best = (readPath(ground, shortest, "") as { value: Path | null }).value;
  const noPath = !best && "There is no path here, so it should return None or null.";
  const breach = (what: string, cause?: string | false): Breach => ({
    reason: sentences(what, objection ? `It ${objection}` : cause),
    soundSteps,
  });

  if (ending.kind === "fault")
    return breach(withStop(ending.deed), steps.length > 0 && frontier.waiting.length === 0 && noPath);
  if (ending.kind === "stopped") return breach(`was still searching after ${counted(steps.length, "expansion")}.`);
  const read = readPath(ground, ending.value, ending.shown);
  if (!read.ok) return breach(read.error, noPath);
  const path = read.value;
  if (best && !path)
    return breach(`returned ${ending.shown}, but ${makePath(best.states)} is a path.`, whyNoPath(frontier, best));
  if (best && path && task !== "dfs") {
    const lengthOf = ({ states, cost }: Path): number => (task === "bfs" ? states.length - 1 : cost);
    const said = (each: Path): string =>
      task === "bfs" ? `takes ${counted(lengthOf(each), "step")}` : `costs ${each.cost}`;
    if (lengthOf(path) > lengthOf(best))
      return breach(
        `returned ${makePath(path.states)}, which ${said(path)}, but ${makePath(best.states)} ${said(best)}.`,
        !objection && whyWorse(frontier, steps, path, best),
      );
  }
  return objection ? { reason: objection, soundSteps } : undefined;
}
