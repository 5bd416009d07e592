import type { Random } from "../../../common/random";
import type { Plan } from "../roster";
import type { Snake, World } from "../world";
import { cheapestRoute, NEVER, type Prices } from "./cheapest";
import { follow } from "./follow";
import { BLOCK, SQUARE, type Streets, streetsOf } from "./streets";

const STEPS_ONLY: Prices = { cutOff: 0, wall: 0, body: 0, youth: 0 };

/** Tuned on 30×30. The fuller the field, the more it costs to scatter what is left of it. */
function pricesAt(fullness: number): Prices {
  return { cutOff: 0.12 + 0.8 * fullness * fullness, wall: 0.1, body: 0.02, youth: 0.1 };
}

/** Keeps to the one-way streets, where it cannot die, and takes the route to the food that leaves them tidiest. */
export function fillerBot(world: World, snake: Snake, random: Random): Plan {
  const streets = streetsOf(world);
  const { size, exits, arrows } = streets;
  const { body } = snake;
  const freeAt = freeTimes(streets, body, world.food);
  // Planning afresh each tick could circle for ever. A shortest way through cells that are free now only ever gets
  // shorter, so that takes over once a lap of the field for each food would have been quicker.
  const route =
    world.tick > body.length * size
      ? cheapestRoute(
          streets,
          body,
          freeAt.map((step) => step && NEVER),
          world.food,
          STEPS_ONLY,
        )
      : cheapestRoute(streets, body, freeAt, world.food, pricesAt(body.length / size));

  const [first, second] = [exits[2 * body[0] + BLOCK], exits[2 * body[0] + SQUARE]];
  const path = route.path.length > 0 ? route.path : [freeAt[first] <= freeAt[second] ? first : second];
  const isStreet = (from: number, to: number): boolean => exits[2 * from] === to || exits[2 * from + 1] === to;
  return follow(world, snake, { ...route, path, arrows }, isStreet, random);
}

/** The first step on which the head may enter each cell: 0 if it is free, 1 for the tail's, and so on. */
function freeTimes({ size, twins }: Streets, body: readonly number[], food: readonly number[]): Int32Array {
  const freeAt = new Int32Array(size + 1);
  freeAt[size] = NEVER;
  for (let at = 0; at < body.length; at++) freeAt[body[at]] = body.length - at;
  // Twins have one way out. Eating on one while the tail stays on the other is safe only as the last move of all.
  twins.forEach((twin, at) => {
    const other = freeAt[twins[1 - at]];
    if (other > 0 && food.includes(twin) && body.length + 1 < size) freeAt[twin] = other + 1;
  });
  return freeAt;
}
