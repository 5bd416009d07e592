export const SNAKE_RULES = ["battle", "solo"] as const;
export type SnakeRules = (typeof SNAKE_RULES)[number];

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const TICKS_PER_SECOND = 10;
export const MAX_SNAKES = 64;
export const MAX_FOOD = 5;

export interface Field {
  readonly rules: SnakeRules;
  readonly width: number;
  readonly height: number;
}

/** The original game's field, which is one terminal screen. */
export const TERMINAL_FIELD: Field = { rules: "battle", width: 80, height: 24 };

export interface Snake {
  readonly id: number;
  readonly name: string;
  /** Cells, head first. A cell is `row * width + column`. */
  readonly body: readonly number[];
  /** A snake rests until its first turn. */
  readonly heading: Direction | null;
}

export interface World extends Field {
  readonly tick: number;
  /** In order of id. */
  readonly snakes: readonly Snake[];
  readonly food: readonly number[];
}

export const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

export const WALL = -1;

export function emptyWorld({ rules, width, height }: Field): World {
  return { rules, width, height, tick: 0, snakes: [], food: [] };
}

export function snakeOf(world: World, id: number | undefined): Snake | undefined {
  return world.snakes.find((snake) => snake.id === id);
}

export function pointOf({ width }: Field, cell: number): { x: number; y: number } {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** The next cell in a direction. A battle field wraps round; a solo field ends in `WALL`. */
export function neighbour({ rules, width, height }: Field, cell: number, direction: Direction): number {
  const x = (cell % width) + (direction === "right" ? 1 : direction === "left" ? -1 : 0);
  const y = Math.floor(cell / width) + (direction === "down" ? 1 : direction === "up" ? -1 : 0);
  if (rules === "solo" && (x < 0 || x >= width || y < 0 || y >= height)) return WALL;
  return ((y + height) % height) * width + ((x + width) % width);
}

/** The fewest moves between two cells of an empty field. */
export function distance({ rules, width, height }: Field, a: number, b: number): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return rules === "solo" ? across + down : Math.min(across, width - across) + Math.min(down, height - down);
}

export function hasFilledField({ rules, width, height, snakes }: World): boolean {
  return rules === "solo" && snakes[0]?.body.length === width * height;
}
