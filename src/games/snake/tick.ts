import { type Direction, neighbour, OPPOSITE, RULEBOOK, type Snake, snakeOf, WALL, type World } from "./world";

export interface Join {
  readonly id: number;
  readonly name: string;
  readonly cell: number;
}

/** All that a tick needs beyond the rules: what the players did, and what chance decided. */
export interface TickEvents {
  readonly leaves?: readonly number[];
  readonly turns?: readonly (readonly [id: number, direction: Direction])[];
  readonly joins?: readonly Join[];
  readonly food?: readonly number[];
}

export const CAUSES_OF_DEATH = ["head-on", "snake", "self", "wall"] as const;

export interface Death {
  readonly id: number;
  readonly name: string;
  readonly length: number;
  readonly cell: number;
  readonly cause: (typeof CAUSES_OF_DEATH)[number];
  /** The name of the snake that it hit. */
  readonly hit?: string;
}

export interface TickResult {
  readonly world: World;
  readonly ate: readonly number[];
  readonly deaths: readonly Death[];
}

export function tick(world: World, events: TickEvents): TickResult {
  const result = playTurns(world, events);
  return { ...result, world: addNewcomers(result.world, events) };
}

/** The part of a tick that chance has no say in. */
export function playTurns(world: World, { leaves = [], turns = [] }: TickEvents): TickResult {
  const moved = moveSnakes(steer(removeSnakes(world, leaves), turns));
  const ate = moved.snakes.filter(({ body }) => world.food.includes(body[0])).map(({ id }) => id);
  const deaths = moved.snakes.flatMap((snake) => deathOf(snake, moved));
  const survivors = removeSnakes(
    removeEatenFood(moved),
    deaths.map(({ id }) => id),
  );
  return { world: { ...survivors, tick: world.tick + 1 }, ate, deaths };
}

export function addNewcomers(world: World, { joins = [], food = [] }: TickEvents): World {
  if (joins.length === 0 && food.length === 0) return world;
  const newcomers = joins.map(({ id, name, cell }): Snake => ({ id, name, body: [cell], heading: null }));
  return {
    ...world,
    snakes: [...world.snakes, ...newcomers].sort((a, b) => a.id - b.id),
    food: [...world.food, ...food],
  };
}

function removeSnakes(world: World, ids: readonly number[]): World {
  return ids.length === 0 ? world : { ...world, snakes: world.snakes.filter(({ id }) => !ids.includes(id)) };
}

function steer(world: World, turns: NonNullable<TickEvents["turns"]>): World {
  const headings = new Map(
    turns.filter(([id, to]) => !RULEBOOK[world.rules].ownBodyKills || snakeOf(world, id)?.heading !== OPPOSITE[to]),
  );
  return {
    ...world,
    snakes: world.snakes.map((snake) => ({ ...snake, heading: headings.get(snake.id) ?? snake.heading })),
  };
}

/** A head that lands on food keeps its tail, even if another head lands there too. */
function moveSnakes(world: World): World {
  const snakes = world.snakes.map((snake) => {
    if (snake.heading === null) return snake;
    const head = neighbour(world, snake.body[0], snake.heading);
    const body = [head].concat(snake.body);
    if (!world.food.includes(head)) body.pop();
    return { ...snake, body };
  });
  return { ...world, snakes };
}

function removeEatenFood(world: World): World {
  return { ...world, food: world.food.filter((cell) => !world.snakes.some(({ body }) => body[0] === cell)) };
}

function deathOf({ id, name, body }: Snake, world: World): Death[] {
  const [cell] = body;
  const victim = { id, name, length: body.length, cell };
  if (cell === WALL) return [{ ...victim, cause: "wall" }];
  if (RULEBOOK[world.rules].ownBodyKills && body.includes(cell, 1)) return [{ ...victim, cause: "self" }];
  const others = world.snakes.filter((other) => other.id !== id && other.body.includes(cell));
  if (others.length === 0) return [];
  const met = others.find((other) => other.body[0] === cell);
  return [{ ...victim, cause: met ? "head-on" : "snake", hit: (met ?? others[0]).name }];
}

/** Completes "it …" or "you …". */
export function describeDeath({ cause, hit = "another snake" }: Pick<Death, "cause" | "hit">): string {
  switch (cause) {
    case "head-on":
      return `met ${hit} head-on`;
    case "snake":
      return `ran into ${hit}`;
    case "self":
      return "crossed the snake's own body";
    case "wall":
      return "hit the wall";
  }
}
