// No line is wider than a phone's editor.
export const STARTER = `// Return "up", "down", "left" or
// "right". game has rules, width,
// height, tick, food, you, others.
// A snake has a heading and a body
// of { x, y }, head first.

const STEPS = {
  up: [0, -1], down: [0, 1],
  left: [-1, 0], right: [1, 0],
};

function turn(game) {
  let best = "up";
  let least = Infinity;
  for (const way in STEPS) {
    const cost = costOf(game, way);
    if (cost < least)
      [best, least] = [way, cost];
  }
  return best;
}

// The distance to food after a step.
function costOf(game, way) {
  const { width, height, you } = game;
  const [dx, dy] = STEPS[way];
  const toX = you.body[0].x + dx;
  const toY = you.body[0].y + dy;
  const x = (toX + width) % width;
  const y = (toY + height) % height;

  // Solo, the walls and your own body
  // kill. In a battle, only others do.
  const solo = game.rules === "solo";
  if (solo && (x !== toX || y !== toY))
    return Infinity;
  const bodies = solo ? you.body :
    game.others.flatMap((s) => s.body);
  if (bodies.some((cell) =>
    cell.x === x && cell.y === y))
    return Infinity;

  // To do better, keep away from
  // other heads, and see that the way
  // round the edge may be shorter.
  return Math.min(999,
    ...game.food.map((food) =>
      Math.abs(food.x - x) +
      Math.abs(food.y - y)));
}
`;

export const PYTHON_STARTER = `# Return "up", "down", "left" or
# "right". game has rules, width,
# height, tick, food, you, others.
# A snake has a heading and a body
# of points with x and y, head first.
from math import inf

STEPS = {
    "up": (0, -1), "down": (0, 1),
    "left": (-1, 0), "right": (1, 0),
}

def turn(game):
    return min(STEPS, key=lambda way:
               cost_of(game, way))

# The distance to food after a step.
def cost_of(game, way):
    dx, dy = STEPS[way]
    head = game.you.body[0]
    to = (head.x + dx, head.y + dy)
    x = to[0] % game.width
    y = to[1] % game.height

    # Solo, the walls and your own body
    # kill. In a battle, only others.
    snakes = game.others
    if game.rules == "solo":
        snakes = [game.you]
        if (x, y) != to:
            return inf
    if any(cell.x == x and cell.y == y
           for snake in snakes
           for cell in snake.body):
        return inf

    # To do better, keep away from
    # other heads, and see that the way
    # round the edge may be shorter.
    return min(
        (abs(f.x - x) + abs(f.y - y)
         for f in game.food),
        default=999)
`;
