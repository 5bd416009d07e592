import { cleanName } from "../../../common/text";
import type { Participant } from "../../descriptor";
import { type SnakeServer, snakeServer } from "../battlesnake";
import { planFor } from "../bots";
import { castSnake, type SnakeChoice } from "../cast";
import { openingWorld } from "../opening";
import type { Death } from "../tick";
import { hasFilledField, type Snake, snakeOf, type World } from "../world";
import { advanceBy, FORFEIT, NO_TURN } from "./replays";
import type { Life, SnakeTerms } from "./terms";

/** A server forfeits once it has been late this often in a row, or has missed this many ticks without ever moving. */
const MAX_MISSES = 10;

/** Every snake has one life. */
export async function playSnake(
  { field, ticks }: SnakeTerms,
  seed: number,
  seats: readonly Participant[],
  onWait: () => void,
): Promise<Life[]> {
  const names = seats.map(({ name }) => cleanName(name));
  let world = openingWorld(field, names, seed);
  const servers = seats.map(({ server }) => server && snakeServer(server));
  const remotes = servers.map((server, id) => server && remoteSteering(server, seats[id]));
  const locals = seats.map((seat, id) => (servers[id] ? undefined : localSteering(seat, seed, id)));
  const letters = seats.map((): string[] => []);
  const lastSeen = [...world.snakes];
  const deaths = new Map<number, Death>();
  const hasServers = servers.some(Boolean);

  async function askAll(ask: (id: number) => Promise<unknown> | undefined): Promise<void> {
    onWait();
    await Promise.all(seats.map((_, id) => ask(id)));
  }

  await askAll((id) => servers[id]?.start(world, lastSeen[id]));
  while (world.tick < ticks && world.snakes.length > 0 && !hasFilledField(world)) {
    for (const snake of world.snakes) {
      lastSeen[snake.id] = snake;
      const steer = locals[snake.id];
      if (steer) letters[snake.id].push(steer(world, snake));
    }
    // After the others, whose thinking would hold this thread and make an answer look late.
    if (hasServers) {
      await askAll(
        (id) => snakeOf(world, id) && remotes[id]?.(world, lastSeen[id]).then((letter) => letters[id].push(letter)),
      );
    }
    const next = advanceBy(world, (id) => letters[id][world.tick], seed);
    for (const death of next.deaths) deaths.set(death.id, death);
    world = next.world;
  }
  await askAll((id) => servers[id]?.end(world, snakeOf(world, id) ?? lastSeen[id]));

  return letters.map((each, id): Life => {
    const turns = each.join("");
    const length = snakeOf(world, id)?.body.length;
    if (length) return { turns, length, end: hasFilledField(world) ? "filled" : "alive" };
    const death = deaths.get(id);
    return death
      ? { turns, length: death.length, end: "dead", cause: death.cause }
      : { turns, length: 0, end: "forfeit" };
  });
}

function localSteering(seat: Participant, seed: number, id: number): (world: World, snake: Snake) => string {
  const bot = seat.attempt(() => castSnake(seat.choice as SnakeChoice, seat.bots, seed, id));
  return (world, snake) =>
    (bot && seat.attempt(() => planFor(bot, world, snake, [seed]).turn?.[0] ?? NO_TURN)) ?? FORFEIT;
}

function remoteSteering(server: SnakeServer, seat: Participant): (world: World, snake: Snake) => Promise<string> {
  let lateInARow = 0;
  return async (world, snake) => {
    const { turn, fault, isLate } = await server.move(world, snake);
    lateInARow = isLate ? lateInARow + 1 : 0;
    if (turn) return turn[0];
    seat.blame(`${seat.name} ${fault}`, Number(lateInARow === MAX_MISSES));
    return lateInARow === MAX_MISSES || (snake.heading === null && world.tick + 1 >= MAX_MISSES) ? FORFEIT : NO_TURN;
  };
}
