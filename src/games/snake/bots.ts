import { pick, type Random, seeded } from "../../common/random";
import { astarBot } from "./astarBot";
import { cycleBot } from "./fill/cycle";
import { fillerBot } from "./fill/filler";
import type { Plan, SnakeBot, SnakeBotName } from "./roster";
import { deadlyCells, openTurns } from "./safety";
import { tacticianBot } from "./tactics/tactician";
import { type Direction, distance, neighbour, OPPOSITE, RULEBOOK, type Snake, type World } from "./world";

/** Wanders, turning about one tick in four, and avoids only what is straight ahead. */
function randomBot(world: World, snake: Snake, random: Random): Plan {
  const turns = openTurns(world, snake, deadlyCells(world, snake)).filter((turn) => OPPOSITE[turn] !== snake.heading);
  const keepsOn = snake.heading !== null && turns.includes(snake.heading) && random.below(4) > 0;
  return keepsOn || turns.length === 0 ? {} : { turn: pick(turns, random) };
}

/** Takes the open cell nearest to any food, and looks no further. */
function greedyBot(world: World, snake: Snake): Plan {
  const turns = openTurns(world, snake, deadlyCells(world, snake));
  const cells = turns.map((turn) => neighbour(world, snake.body[0], turn));
  const distances = cells.map((cell) => Math.min(...world.food.map((food) => distance(world, cell, food))));
  const best = distances.indexOf(Math.min(...distances));
  return { turn: turns[best], path: cells.slice(best, best + 1), searched: cells };
}

function byRules(solo: SnakeBot, battle: SnakeBot): SnakeBot {
  return (world, snake, random) => (RULEBOOK[world.rules].isAlone ? solo : battle)(world, snake, random);
}

export const BOTS: Record<SnakeBotName, SnakeBot> = {
  random: randomBot,
  greedy: greedyBot,
  astar: astarBot,
  tactician: byRules(astarBot, tacticianBot),
  cycle: byRules(cycleBot, astarBot),
  filler: byRules(fillerBot, astarBot),
};

/** A bot's randomness depends only on the seed, the tick and its snake, so any tick can be planned again alone. */
export function planFor(bot: SnakeBot, world: World, snake: Snake, seed: readonly number[]): Plan {
  return bot(world, snake, seeded(...seed, world.tick, snake.id));
}

/** The turns of all living snakes that have a bot, by id. */
export function botTurns(
  world: World,
  botOf: (id: number) => SnakeBot | undefined,
  seed: readonly number[],
): Map<number, Direction> {
  const turns = new Map<number, Direction>();
  for (const snake of world.snakes) {
    const bot = botOf(snake.id);
    const turn = bot && planFor(bot, world, snake, seed).turn;
    if (turn) turns.set(snake.id, turn);
  }
  return turns;
}
