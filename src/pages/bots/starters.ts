import type { BotCode, BotKind } from "../../games/bot";

const TIC_TAC_TOE = `// Return an empty cell:  0 1 2
// board is nine of "X",  3 4 5
// "O" or "", and me is   6 7 8
// your own mark.

const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
];

function move(board, me) {
  const empty = [...board.keys()]
    .filter((cell) => !board[cell]);

  const win = empty.find((cell) =>
    completes(board, cell, me));
  if (win !== undefined) return win;

  const foe = me === "X" ? "O" : "X";
  const stop = empty.find((cell) =>
    completes(board, cell, foe));
  if (stop !== undefined) return stop;

  // This wins the flag, but loses
  // some rounds. To do better, try
  // corners, or a move that makes
  // two threats at once.
  if (!board[4]) return 4;
  const n = empty.length;
  return empty[Math.random() * n | 0];
}

// Would mark have three in a row
// by playing here?
function completes(board, cell, mark) {
  return LINES.some((line) =>
    line.includes(cell) &&
    line.every((other) =>
      other === cell ||
      board[other] === mark));
}
`;

const PUZZLE = `// Return the least number of moves
// that are still needed. Never guess
// too high, and the solution will be
// a shortest one. The closer you
// guess, the sooner it is found.
//
// board and puzzle.goal list tiles
// row by row, and 0 is the blank.
// puzzle.distance[a][b] is the
// fewest moves from cell a to b.

function estimate(board, puzzle) {
  let moves = 0;
  board.forEach((tile, cell) => {
    if (tile === 0) return;
    // A misplaced tile moves once
    // at least. Can you say more?
    // Its home is at the cell
    // puzzle.goal.indexOf(tile).
    if (tile !== puzzle.goal[cell])
      moves += 1;
  });
  return moves;
}
`;

const SNAKE = `// Return "up", "down", "left" or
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

export const STARTERS: Record<BotKind, BotCode> = {
  tictactoe: { kind: "tictactoe", name: "My player", source: TIC_TAC_TOE },
  puzzle: { kind: "puzzle", name: "My heuristic", source: PUZZLE },
  snake: { kind: "snake", name: "My snake", source: SNAKE },
};
