// Whether what a search returned is a path at all.
import { fail, ok, type Result } from "../../common/result";
import type { Value } from "../harness/attempt";
import type { Ground } from "../harness/ground";

export interface Path {
  readonly states: readonly string[];
  readonly cost: number;
}

const MOST_SHOWN = 12;

export function makePath(states: readonly string[]): string {
  const shown = states.length > MOST_SHOWN ? [...states.slice(0, MOST_SHOWN - 3), "…", ...states.slice(-2)] : states;
  return shown.join(" → ");
}

function costOf(ground: Ground, states: readonly string[]): number {
  return states.slice(1).reduce((sum, state, at) => sum + (ground.costOf(states[at], state) ?? Number.NaN), 0);
}

function isPath(ground: Ground, states: readonly string[]): boolean {
  return (
    states[0] === ground.start && ground.isGoal(states[states.length - 1]) && !Number.isNaN(costOf(ground, states))
  );
}

function faultIn(ground: Ground, states: readonly string[]): string {
  const { start } = ground;
  const last = states[states.length - 1];
  if (isPath(ground, states.toReversed())) return "which runs backwards. A path begins at the start.";
  if (isPath(ground, [start, ...states]))
    return `which leaves out the start, ${start}. A path lists every state on it, and not the moves between them.`;
  if (states[0] !== start) return `which does not begin at the start, ${start}.`;
  const gap = states.findIndex((state, at) => at > 0 && ground.costOf(states[at - 1], state) === undefined);
  return gap > 0
    ? `but no edge leads from ${states[gap - 1]} to ${states[gap]}.`
    : `which ends at ${last}, and that is not a goal.`;
}

/** `null` is the answer that there is no path. An error begins "returned …". */
export function readPath(ground: Ground, value: Value, shown: string): Result<Path | null> {
  if (value === null) return ok(null);
  const wanted = "It should return the list of states from the start to a goal";
  if (!Array.isArray(value)) return fail(`returned ${shown}, which is not a list. ${wanted}.`);
  if (value.length === 0) return fail(`returned an empty list. ${wanted}.`);
  const stray = value.findIndex((item) => typeof item !== "string" || !ground.isState(item));
  if (stray >= 0)
    return fail(`returned ${shown}, whose item ${stray + 1} is not a state. ${wanted}, with no moves or costs.`);
  if (!isPath(ground, value)) return fail(`returned ${makePath(value)}, ${faultIn(ground, value)}`);
  return ok({ states: value, cost: costOf(ground, value) });
}
