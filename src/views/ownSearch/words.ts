import { figure } from "../../common/words";
import { makePath } from "../../marking/graphs/path";
import { moveName } from "../../marking/harness/world";
import type { Answer } from "../../marking/ownRun";
import type { Replay, Side } from "../../marking/replay";

/** To follow "returns". */
export function describeAnswer(answer: Answer): string | undefined {
  if (!answer.ok) return undefined;
  const { value } = answer;
  if (value === null) return "no path";
  return "states" in value
    ? `${makePath(value.states)}, at a cost of ${figure(value.cost, 4)}`
    : `the value ${figure(value.value + 0, 4)} and ${moveName(value.move)}`;
}

/** What one side does at a step, to follow its name. */
export function describeSide({ kind }: Replay, { steps, answer }: Side, step: number): string {
  if (step === 0) return "has not begun";
  if (step <= steps.length) return `${kind === "graph" ? "expands" : "reads"} ${steps[step - 1]}`;
  return answer.ok ? `returns ${describeAnswer(answer)}` : "ends with no usable answer";
}
