import type { Random } from "../../../common/random";
import { astarBot, keepsTailInReach } from "../astarBot";
import type { Plan } from "../roster";
import { deadlyCells, openTurns } from "../safety";
import { OPPOSITE, type Snake, turnTo, type World } from "../world";

interface Intent extends Plan {
  readonly path: readonly number[];
}

/**
 * Takes the first step of a path. That is safe while the whole body lies along moves that the bot allows itself. A snake
 * that it has taken over may not, and is steered by `astar` whenever the step looks unsafe.
 */
export function follow(
  world: World,
  snake: Snake,
  intent: Intent,
  isAllowed: (from: number, to: number) => boolean,
  random: Random,
): Plan {
  const { body, heading } = snake;
  const [next] = intent.path;
  const turn = turnTo(world, body[0], next);
  if (!turn || OPPOSITE[turn] === heading) return astarBot(world, snake, random);
  if (body.every((cell, at) => at === 0 || isAllowed(cell, body[at - 1]))) return { ...intent, turn };

  // Such a snake can be caught in a loop that has one wrong move, so `astar` also gets one lap's time in three.
  const mayTry =
    Math.floor(world.tick / (world.width * world.height)) % 3 > 0 &&
    openTurns(world, snake, deadlyCells(world, snake)).includes(turn) &&
    keepsTailInReach(world, snake, next);
  return mayTry ? { ...intent, turn } : astarBot(world, snake, random);
}
