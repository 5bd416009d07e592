// The goals of the query in hand.
import { COLUMNS_WITH_GOAL, GOALS, ROWS_WITH_GOAL } from "../layout";

let end = GOALS;

export function clearGoals(): void {
  for (; end > GOALS; end -= 8) markLines(load<i32>(end - 8), load<i32>(end - 4), 0);
}

export function addGoal(x: i32, y: i32): void {
  store<i32>(end, x);
  store<i32>(end, y, 4);
  end += 8;
  markLines(x, y, 1);
}

function markLines(x: i32, y: i32, mark: i32): void {
  store<u8>(x, mark, COLUMNS_WITH_GOAL);
  store<u8>(y, mark, ROWS_WITH_GOAL);
}

export function isInLineWithGoal(x: i32, y: i32): bool {
  return (load<u8>(x, COLUMNS_WITH_GOAL) | load<u8>(y, ROWS_WITH_GOAL)) !== 0;
}

/** To the nearest goal that lies straight ahead or here, whatever is between. */
export function stepsToGoal(x: i32, y: i32, across: i32, down: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let goal = GOALS; goal < end; goal += 8) {
    const east = load<i32>(goal) - x;
    const south = load<i32>(goal, 4) - y;
    const steps = east * across + south * down;
    if (steps === abs(east) + abs(south)) least = min(least, steps);
  }
  return least;
}

/** To the nearest goal. It is `shorterCounts` times the shorter side plus the longer, or if that is negative, as the crow flies. */
export function distanceToGoal(x: i32, y: i32, shorterCounts: f64): f64 {
  let least = Infinity;
  for (let goal = GOALS; goal < end; goal += 8) {
    const east = abs(load<i32>(goal) - x);
    const south = abs(load<i32>(goal, 4) - y);
    const distance =
      shorterCounts < 0
        ? sqrt(f64(east * east + south * south))
        : f64(max(east, south)) + shorterCounts * f64(min(east, south));
    if (distance < least) least = distance;
  }
  return least;
}
