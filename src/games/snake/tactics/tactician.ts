import type { Random } from "../../../common/random";
import { astarBot } from "../astarBot";
import type { Plan } from "../roster";
import { DIRECTIONS, distance, neighbour, type Snake, turnTo, type World } from "../world";
import { type Outcome, Race } from "./race";
import { HORIZON, type Leaning, neighboursOf, Reach } from "./reach";

const RIVALS = 3;
/** No further route is weighed once the race has had this many nodes. */
const NODES = 150;
/** In meals, for reaching the whole field first. It parts routes that are near equal in the race. */
const TERRITORY = 0.25;
/** Below any race that is won. Among those that are lost, the closest is best. */
const LOST_RACE = -100;

interface Rival {
  readonly head: number;
  readonly freeAt: Int32Array;
  readonly reach: Reach;
}

interface Option {
  readonly path: readonly number[];
  readonly worth: number;
  readonly outcome: Outcome;
  readonly territory: readonly number[];
}

/**
 * Weighs a few shortest routes to each food. Each is laid down as the wall that its body would be, and is worth the
 * race for the food that follows, and the cells that it would still reach first from there.
 */
export function tacticianBot(world: World, snake: Snake, random: Random): Plan {
  const { food } = world;
  const [head] = snake.body;
  const neighbours = neighboursOf(world);
  const others = world.snakes.filter(({ id }) => id !== snake.id);
  const bodies = freeTimes(world);
  const rivals = others
    .toSorted((a, b) => distance(world, head, a.body[0]) - distance(world, head, b.body[0]))
    .slice(0, RIVALS)
    .map(({ body }): Rival => {
      const freeAt = without(body, bodies);
      return { head: body[0], freeAt, reach: new Reach(neighbours).spread(body[0], freeAt) };
    });

  const freeAt = without(snake.body, bodies);
  const avoided = DIRECTIONS.map((turn) => neighbour(world, head, turn)).filter(
    (cell) => freeAt[cell] === 0 && others.some(({ body }) => distance(world, cell, body[0]) === 1),
  );
  for (const cell of avoided) freeAt[cell] = 2;
  const own = new Reach(neighbours).spread(head, freeAt);
  const rivalTicks = (cell: number): number =>
    rivals.reduce((least, { reach }) => Math.min(least, reach.ticks[cell]), HORIZON);

  const race = new Race(food.map((from) => food.map((to) => distance(world, from, to))));
  const onward = new Reach(neighbours);
  const walled = new Int32Array(bodies.length);
  const detours = rivals.map(() => new Reach(neighbours));

  function weigh(target: number, path: readonly number[]): Option {
    const wall = path.filter((cell) => own.ticks[cell] < rivalTicks(cell));
    rivals.forEach((rival, at) => {
      walled.set(rival.freeAt);
      for (const cell of wall) walled[cell] = own.ticks[cell] + snake.body.length + 1;
      detours[at].spread(rival.head, walled);
    });
    const ticksToFood = detours.map(({ ticks }) => food.map((cell) => ticks[cell]));
    const outcome = race.best(target, path.length, ticksToFood);
    const territory = onward.cellsAheadOf(detours);
    const worth = Math.max(outcome.worth, LOST_RACE + rivalTicks(food[target]) - path.length);
    return { path, outcome, territory, worth: worth + (TERRITORY * territory.length) / bodies.length };
  }

  const leanings: Leaning[] = [(a) => a, (_, b) => b, (a, b) => (rivalTicks(b) < rivalTicks(a) ? b : a)];
  const targets = [...food.keys()]
    .filter((target) => food[target] !== head && own.ticks[food[target]] < HORIZON)
    .sort((a, b) => own.ticks[food[a]] - own.ticks[food[b]]);
  let best: Option | undefined;
  for (const target of targets) {
    onward.spread(food[target], freeAt, own.ticks[food[target]]);
    const paths = leanings.map((lean) => own.wayTo(food[target], lean));
    for (const path of new Map(paths.map((each) => [each.join(), each])).values()) {
      const option = race.nodes < NODES ? weigh(target, path) : undefined;
      if (option && (!best || option.worth > best.worth)) best = option;
    }
  }
  if (!best) return astarBot(world, snake, random);

  const { path, territory, outcome } = best;
  const replies = outcome.replies.flatMap(([target], at) => {
    const { reach } = rivals[at];
    return reach.ticks[food[target]] < HORIZON ? [reach.wayTo(food[target])] : [];
  });
  return { turn: turnTo(world, head, path[0]), path, avoided, territory, replies };
}

/** The first tick on which each cell is sure to be clear of bodies, if no snake eats more than once. */
function freeTimes({ width, height, snakes }: World): Int32Array {
  const freeAt = new Int32Array(width * height);
  for (const { body } of snakes) {
    for (let at = body.length - 1; at >= 0; at--) freeAt[body[at]] = body.length - at + 1;
  }
  return freeAt;
}

/** A snake may cross its own body. */
function without(body: readonly number[], freeAt: Int32Array): Int32Array {
  const rest = freeAt.slice();
  for (const cell of body) rest[cell] = 0;
  return rest;
}
