import { pick, type Random } from "../../common/random";
import type { Plan } from "./roster";
import { route } from "./route";
import { deadlyCells, openTurns } from "./safety";
import { DIRECTIONS, type Direction, distance, neighbour, RULEBOOK, type Snake, turnTo, type World } from "./world";

export function astarBot(world: World, snake: Snake, random: Random): Plan {
  return RULEBOOK[world.rules].isAlone ? planSolo(world, snake, random) : planBattle(world, snake);
}

/** Heads for the food that it can reach first, and keeps off every cell that an enemy's head can reach next tick. */
function planBattle(world: World, snake: Snake): Plan {
  const deadly = deadlyCells(world, snake);
  const risky = deadly.slice();
  const enemyHeads = world.snakes.filter(({ id }) => id !== snake.id).map(({ body }) => body[0]);
  for (const head of enemyHeads) for (const turn of DIRECTIONS) risky[neighbour(world, head, turn)] = 1;

  const reachable = world.food.filter((cell) => !risky[cell]);
  const ours = reachable.filter((cell) =>
    enemyHeads.every((head) => distance(world, snake.body[0], cell) < distance(world, head, cell)),
  );
  const toFood = route(world, snake, ours.length > 0 ? ours : reachable, risky);
  if (toFood.turn) return toFood;
  return { ...toFood, turn: openTurns(world, snake, risky)[0] ?? openTurns(world, snake, deadly)[0] };
}

/** Goes for the food only if it could reach its tail from there. A snake that can follow its tail is never shut in. */
function planSolo(world: World, snake: Snake, random: Random): Plan {
  const deadly = deadlyCells(world, snake);
  const toFood = route(world, snake, world.food, deadly);
  if (toFood.turn && wayToTail(world, afterPath(world, snake, toFood.path))) return toFood;

  const turns = openTurns(world, snake, deadly);
  const detours = turns.flatMap((turn) => {
    const cell = neighbour(world, snake.body[0], turn);
    const onward = wayToTail(world, afterPath(world, snake, [cell]));
    return onward ? [{ turn, path: [cell, ...onward], searched: toFood.searched }] : [];
  });
  // Chance breaks the loops that a fixed choice would circle in for ever.
  return detours.length > 0 ? pick(detours, random) : { turn: turns[0], searched: toFood.searched };
}

/** Whether a lone snake could still follow its tail after a step to a cell. */
export function keepsTailInReach(world: World, snake: Snake, cell: number): boolean {
  return wayToTail(world, afterPath(world, snake, [cell])) !== undefined;
}

function afterPath(world: World, snake: Snake, path: readonly number[]): Snake {
  const cells = path.toReversed().concat(snake.body);
  const heading = turnTo(world, cells[1], cells[0]) as Direction;
  return { ...snake, heading, body: cells.slice(0, snake.body.length + Number(world.food.includes(cells[0]))) };
}

function wayToTail(world: World, snake: Snake): readonly number[] | undefined {
  const { body } = snake;
  if (body.length < 4 || body.length === world.width * world.height) return [];
  const { turn, path } = route(world, snake, body.slice(-1), deadlyCells(world, snake));
  return turn && path;
}
