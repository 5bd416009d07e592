/** Puts the arena's snakes where a test wants them: for each id, the fields to change. */
export function arrange(arena, changes, food = []) {
  const snakes = arena.world.snakes.map((snake) => ({ ...snake, ...changes[snake.id] }));
  arena.world = { ...arena.world, snakes, food };
}

/** A connection that hands on what is sent, and that a test can congest. */
export function linkTo(send) {
  const link = {
    congested: false,
    outcome: undefined,
    keptAlive: 0,
    send,
    isCongested: () => link.congested,
    keepAlive: () => link.keptAlive++,
    guard: (handler) => handler,
    close(outcome) {
      link.outcome = outcome;
    },
  };
  return link;
}
