export const SNAKE_RULES = ["battle", "solo"] as const;
export type SnakeRules = (typeof SNAKE_RULES)[number];

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const TICKS_PER_SECOND = 10;
export const MAX_SNAKES = 64;
export const MAX_FOOD = 5;

interface Rulebook {
  /** Without walls, the edges wrap round. */
  readonly hasWalls: boolean;
  /** Where it does, a snake cannot turn straight back either. */
  readonly ownBodyKills: boolean;
  /** With one snake there is nobody to outlast: the game ends when it dies or fills the field. */
  readonly isAlone: boolean;
  readonly mostSnakes: number;
  readonly food: number;
}

/** All that differs between the rules. */
export const RULEBOOK: Record<SnakeRules, Rulebook> = {
  battle: { hasWalls: false, ownBodyKills: false, isAlone: false, mostSnakes: MAX_SNAKES, food: MAX_FOOD },
  solo: { hasWalls: true, ownBodyKills: true, isAlone: true, mostSnakes: 1, food: 1 },
};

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
  if ((x < 0 || x >= width || y < 0 || y >= height) && RULEBOOK[rules].hasWalls) return WALL;
  return ((y + height) % height) * width + ((x + width) % width);
}

/** None unless the cells are neighbours. */
export function turnTo(field: Field, from: number, to: number): Direction | undefined {
  return DIRECTIONS.find((turn) => neighbour(field, from, turn) === to);
}

/** The fewest moves between two cells of an empty field. */
export function distance({ rules, width, height }: Field, a: number, b: number): number {
  const across = Math.abs((a % width) - (b % width));
  const down = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return RULEBOOK[rules].hasWalls ? across + down : Math.min(across, width - across) + Math.min(down, height - down);
}

export function hasFilledField({ rules, width, height, snakes }: World): boolean {
  return RULEBOOK[rules].isAlone && snakes[0]?.body.length === width * height;
}

export function isGameOver(world: World): boolean {
  return RULEBOOK[world.rules].isAlone && (world.snakes.length === 0 || hasFilledField(world));
}
