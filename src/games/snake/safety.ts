import { DIRECTIONS, type Direction, neighbour, OPPOSITE, RULEBOOK, type Snake, WALL, type World } from "./world";

/** Marks the cells on which a snake's head would die next tick, leaving aside where other heads may go. */
export function deadlyCells(world: World, snake: Snake): Uint8Array {
  const deadly = new Uint8Array(world.width * world.height);
  if (RULEBOOK[world.rules].ownBodyKills) {
    // The tail's cell is free by the time that the head gets there.
    for (let at = 0; at < snake.body.length - 1; at++) deadly[snake.body[at]] = 1;
  }
  for (const other of world.snakes) if (other.id !== snake.id) for (const cell of other.body) deadly[cell] = 1;
  return deadly;
}

export function openTurns(world: World, { body, heading }: Snake, blocked: Uint8Array): Direction[] {
  return DIRECTIONS.filter((turn) => {
    const cell = neighbour(world, body[0], turn);
    return cell !== WALL && !blocked[cell] && !(RULEBOOK[world.rules].ownBodyKills && heading === OPPOSITE[turn]);
  });
}
