import type { Random } from "../random";
import type { Direction, Snake, World } from "./world";

export const SNAKE_BOTS = ["random", "greedy", "astar"] as const;
export type SnakeBotName = (typeof SNAKE_BOTS)[number];

export interface Plan {
  /** None keeps the heading. */
  readonly turn?: Direction;
  /** The cells that the bot means to pass, and those that it looked at. */
  readonly path?: readonly number[];
  readonly searched?: readonly number[];
}

export type SnakeBot = (world: World, snake: Snake, random: Random) => Plan;
