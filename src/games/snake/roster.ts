import type { Random } from "../random";
import type { Direction, Snake, World } from "./world";

export const SNAKE_BOTS = ["random", "greedy", "astar"] as const;
export type SnakeBotName = (typeof SNAKE_BOTS)[number];

/** In a battle that goes on, dead bots come back at every tick that is a multiple of this. */
export const BOTS_REJOIN_EVERY = 30;

export interface Plan {
  /** None keeps the heading. */
  readonly turn?: Direction;
  /** The cells that the bot means to pass, and those that it looked at. */
  readonly path?: readonly number[];
  readonly searched?: readonly number[];
}

export type SnakeBot = (world: World, snake: Snake, random: Random) => Plan;
