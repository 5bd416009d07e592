// This game's part of the bot API that docs/bots.md describes.

import { type BotChoice, type Bots, isBotChoice } from "../bot";
import { BOTS } from "./bots";
import type { SnakeBot, SnakeBotName } from "./roster";
import { DIRECTIONS, pointOf, type Snake } from "./world";

export type SnakeChoice = SnakeBotName | BotChoice;

export function castSnake(choice: SnakeChoice, bots: Bots, seed: number, seat: number): SnakeBot {
  if (!isBotChoice(choice)) return BOTS[choice];
  const bot = bots.start(choice, "turn", seed, seat);
  return (world, snake) => {
    const { rules, width, height, tick } = world;
    const points = (cells: readonly number[]): object[] => cells.map((cell) => pointOf(world, cell));
    const describe = ({ id, body, heading }: Snake): object => ({ id, body: points(body), heading });
    const others = world.snakes.filter(({ id }) => id !== snake.id).map(describe);
    const answer = bot.call({ rules, width, height, tick, you: describe(snake), others, food: points(world.food) });
    const turn = DIRECTIONS.find((direction) => direction === answer);
    if (!turn) throw bot.reject(answer, 'not "up", "down", "left" or "right"');
    return { turn };
  };
}
