import { seeded } from "../common/random";
import { advance } from "../games/snake/advance";
import { BOTS, planFor } from "../games/snake/bots";
import { openingWorld } from "../games/snake/opening";
import { SNAKE_BOTS } from "../games/snake/roster";
import { DIRECTIONS, isGameOver, RULEBOOK, SNAKE_RULES, snakeOf } from "../games/snake/world";
import { checkOptions, refuse } from "./checks";

export type Direction = "up" | "down" | "left" | "right";

/** As a replay file holds it. A cell is `row * width + column`, from the top left. */
export interface World {
  readonly rules: "battle" | "solo";
  readonly width: number;
  readonly height: number;
  readonly tick: number;
  readonly snakes: readonly {
    readonly id: number;
    readonly name: string;
    /** Head first. */
    readonly body: readonly number[];
    /** Null until its first turn. */
    readonly heading: Direction | null;
  }[];
  readonly food: readonly number[];
}

export interface StartOptions {
  /** `solo` for one name, and otherwise `battle`. */
  readonly rules?: "battle" | "solo";
  /** 16 by default, as is the height. */
  readonly width?: number;
  readonly height?: number;
  readonly seed?: number;
}

/** A resting snake for each name, whose place in the list is its id. */
export function start(names: readonly string[], options: StartOptions = {}): World {
  checkOptions(options, { rules: SNAKE_RULES, width: 4, height: 4, seed: 0 });
  const { rules = names.length === 1 ? "solo" : "battle", width = 16, height = 16, seed = 1 } = options;
  const most = Math.min(RULEBOOK[rules].mostSnakes, width * height);
  if (!(names.length >= 1 && names.length <= most)) refuse("The number of snakes", `1 to ${most}`, names.length);
  return openingWorld({ rules, width, height }, names, seed);
}

/** The next world. `turns` go by id, and a snake without one keeps its heading. The seed places new food. */
export function tick(world: World, turns: Readonly<Record<number, Direction | undefined>>, seed = 1): World {
  const wishes = new Map<number, Direction>();
  for (const [id, turn] of Object.entries(turns)) {
    checkOptions({ turn }, { turn: DIRECTIONS });
    if (turn) wishes.set(Number(id), turn);
  }
  return advance(world, { turns: wishes }, seeded(seed, world.tick)).world;
}

export function isOver(world: World): boolean {
  return isGameOver(world);
}

/** Where a built-in bot would turn a snake. None if that snake is dead, or is to keep its heading. */
export function turnOf(
  bot: "random" | "greedy" | "astar" | "tactician" | "cycle" | "filler",
  world: World,
  id: number,
  seed = 1,
): Direction | undefined {
  checkOptions({ bot }, { bot: SNAKE_BOTS });
  const snake = snakeOf(world, id);
  return (snake && planFor(BOTS[bot], world, snake, [seed]).turn) ?? undefined;
}
