import type { Random } from "../../../common/random";
import type { Plan } from "../roster";
import type { Snake, World } from "../world";
import { follow } from "./follow";
import { BLOCK, SQUARE, type Streets, streetsOf } from "./streets";

interface Cycle {
  readonly next: Int32Array;
  readonly arrows: Plan["arrows"];
}

const cycles = new WeakMap<Streets, Cycle>();

/** Goes round one fixed cycle through every cell, wherever the food is. */
export function cycleBot(world: World, snake: Snake, random: Random): Plan {
  const streets = streetsOf(world);
  const { next, arrows } = cycles.get(streets) ?? layCycle(streets);
  const [twin, corner] = streets.twins;
  const path: number[] = [];
  let [cell] = snake.body;
  do {
    cell = next[cell] === twin && world.food.includes(corner) ? corner : next[cell];
    path.push(cell);
  } while (!world.food.includes(cell) && path.length < streets.size);
  const isAllowed = (from: number, to: number): boolean => next[from] === (to === corner ? twin : to);
  return follow(world, snake, { path, arrows }, isAllowed, random);
}

/** To and fro along the rows, and back up the first column. */
function layCycle(streets: Streets): Cycle {
  const { width, size, exits, twins } = streets;
  const next = Int32Array.from({ length: size }, (_, cell) => {
    const onward = exits[2 * cell + SQUARE];
    const leavesBlock =
      onward !== size && !twins.includes(onward) && (Math.abs(onward - cell) === 1 || cell % width < 2);
    return leavesBlock ? onward : exits[2 * cell + BLOCK];
  });
  const cycle = { next, arrows: [...next].map((to, from) => [from, to] as const) };
  cycles.set(streets, cycle);
  return cycle;
}
