import type { Random } from "../../common/random";
import { addNewcomers, type Join, playTurns, type TickEvents, type TickResult } from "./tick";
import { type Direction, RULEBOOK, type World } from "./world";

/** What the players ask of a tick. Their order never matters. */
export interface Wishes {
  readonly leaves?: readonly number[];
  readonly turns?: ReadonlyMap<number, Direction>;
  readonly joins?: readonly { readonly id: number; readonly name: string }[];
}

/** Plays a new tick, drawing the cells of newcomers and food. A join that finds no room is left out of the events. */
export function advance(world: World, wishes: Wishes, random: Random): TickResult & { readonly events: TickEvents } {
  const isLeaving = (id: number): boolean => wishes.leaves?.includes(id) ?? false;
  const leaves = world.snakes.map(({ id }) => id).filter(isLeaving);
  const turns = world.snakes.flatMap(({ id, heading }) => {
    const turn = wishes.turns?.get(id);
    return turn && turn !== heading && !leaves.includes(id) ? [[id, turn] as const] : [];
  });
  const played = playTurns(world, { leaves, turns });

  const { snakes, food: oldFood, rules } = played.world;
  const drawFreeCell = freeCellDrawer(played.world, random);
  const joins: Join[] = [];
  for (const { id, name } of (wishes.joins ?? []).toSorted((a, b) => a.id - b.id)) {
    if (snakes.length + joins.length >= RULEBOOK[rules].mostSnakes) break;
    if ([...snakes, ...joins].some((snake) => snake.id === id)) continue;
    for (const cell of drawFreeCell()) joins.push({ id, name, cell });
  }
  const food = oldFood.length < RULEBOOK[rules].food ? drawFreeCell() : [];

  const events = Object.fromEntries(
    Object.entries({ leaves, turns, joins, food }).filter(([, list]) => list.length > 0),
  );
  return { ...played, world: addNewcomers(played.world, events), events };
}

/** Each call gives one cell that is still free, or none. Listing them, rather than trying again, ends on a full field. */
function freeCellDrawer(world: World, random: Random): () => number[] {
  let free: number[] | undefined;
  return () => {
    free ??= freeCells(world);
    return free.length > 0 ? free.splice(random.below(free.length), 1) : [];
  };
}

function freeCells({ width, height, snakes, food }: World): number[] {
  const isTaken = new Uint8Array(width * height);
  for (const cells of [food, ...snakes.map(({ body }) => body)]) for (const cell of cells) isTaken[cell] = 1;
  const free: number[] = [];
  for (let cell = 0; cell < isTaken.length; cell++) if (!isTaken[cell]) free.push(cell);
  return free;
}
