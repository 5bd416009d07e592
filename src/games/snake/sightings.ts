// What Battlesnake's requests tell of a snake that our worlds do not hold, worked out from the worlds before.
import { neighbour, OPPOSITE, type Snake, WALL, type World } from "./world";

/** Their snakes start this long, so their bots read that far without looking. */
const SHORTEST_BODY = 3;
const FULL_HEALTH = 100;

export interface Sighting {
  /** A short snake is padded with the cells that it has just left. */
  readonly body: readonly number[];
  readonly health: number;
  readonly trueLength: number;
  readonly fedAt: number;
}

/** In the arena a slow server misses ticks, so `last` need not be of the tick before. */
export function sight(world: World, snake: Snake, last: Sighting | undefined): Sighting {
  const trueLength = snake.body.length;
  const fedAt = last?.trueLength === trueLength && snake.heading !== null ? last.fedAt : world.tick;
  const body = [...snake.body];
  if (trueLength < SHORTEST_BODY && snake.heading !== null) {
    const behind = neighbour(world, body[0], OPPOSITE[snake.heading]);
    const isWhereItWas = last?.body[0] === body[0];
    const recentCells =
      last && (isWhereItWas ? last.body : last.body[0] === behind ? [body[0], ...last.body] : undefined);
    body.push(...(recentCells ?? [body[0], behind]).slice(trueLength, SHORTEST_BODY).filter((cell) => cell !== WALL));
  }
  while (body.length < SHORTEST_BODY) body.push(body[body.length - 1]);
  // Nobody starves here.
  return { body, health: Math.max(1, FULL_HEALTH - (world.tick - fedAt)), trueLength, fedAt };
}
