import type { Random } from "../../common/random";
import type { Direction, Snake, World } from "./world";

export const SNAKE_BOTS = ["random", "greedy", "astar", "tactician", "cycle", "filler"] as const;
export type SnakeBotName = (typeof SNAKE_BOTS)[number];

/** In a battle that goes on, dead bots come back at every tick that is a multiple of this. */
export const BOTS_REJOIN_EVERY = 30;

export interface Plan {
  /** None keeps the heading. */
  readonly turn?: Direction;
  /** The cells that the bot means to pass, and those that it looked at. */
  readonly path?: readonly number[];
  readonly searched?: readonly number[];
  /** The only moves that it allows itself. */
  readonly arrows?: readonly (readonly [from: number, to: number])[];
  /** Cells beside its way that it turned down: they would cut free cells off, or a rival could kill it there. */
  readonly avoided?: readonly number[];
  /** The cells that it would reach before any rival, going on from the end of its path. */
  readonly territory?: readonly number[];
  /** For each rival that it reckons with, the way that it expects that rival to take. */
  readonly replies?: readonly (readonly number[])[];
}

export type SnakeBot = (world: World, snake: Snake, random: Random) => Plan;
