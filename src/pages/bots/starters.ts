import type { BotCode, BotKind } from "../../bots/bot";

const TIC_TAC_TOE = `// Return the index of an empty cell:   0 | 1 | 2
// board is nine of "X", "O" or "",     3 | 4 | 5
// and me is your own mark.             6 | 7 | 8

const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6],
  [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6],
];

function move(board, me) {
  const empty = [...board.keys()].filter((cell) => !board[cell]);

  const win = empty.find((cell) => completes(board, cell, me));
  if (win !== undefined) return win;

  const them = me === "X" ? "O" : "X";
  const block = empty.find((cell) => completes(board, cell, them));
  if (block !== undefined) return block;

  // This wins the flag, but loses some rounds. To do better, prefer
  // corners, or look for a move that makes two threats at once.
  if (!board[4]) return 4;
  return empty[Math.floor(Math.random() * empty.length)];
}

// Would mark have three in a row by playing here?
function completes(board, cell, mark) {
  return LINES.some((line) =>
    line.includes(cell) &&
    line.every((other) => other === cell || board[other] === mark));
}
`;

const PUZZLE = `// Return how many moves are still needed, at least. If you never
// guess too high, A* and IDA* find a shortest solution; the closer
// you guess, the fewer nodes they need.
//
// board and puzzle.goal list the tiles row by row; 0 is the blank.
// puzzle.distance[a][b] is the fewest moves from cell a to cell b.

function estimate(board, puzzle) {
  let moves = 0;
  board.forEach((tile, cell) => {
    // A misplaced tile must move at least once. Could you
    // say more, using its home, puzzle.goal.indexOf(tile)?
    if (tile !== 0 && tile !== puzzle.goal[cell]) moves += 1;
  });
  return moves;
}
`;

const SNAKE = `// Return "up", "down", "left" or "right".
// game has rules, width, height, tick, food, you and others.
// A snake has a heading and a body of { x, y }, head first.

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

function turn({ rules, width, height, you, others, food }) {
  const head = you.body[0];
  // In a battle only other snakes kill. Solo, you and the walls do.
  const deadly = rules === "solo" ? you.body : others.flatMap((snake) => snake.body);
  let best = { direction: "up", distance: Infinity };

  for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
    const x = (head.x + dx + width) % width;
    const y = (head.y + dy + height) % height;
    const wraps = x !== head.x + dx || y !== head.y + dy;
    if (wraps && rules === "solo") continue;
    if (deadly.some((cell) => cell.x === x && cell.y === y)) continue;

    // To do better, avoid the cells that an enemy's head can reach,
    // and remember that the way round the edge may be shorter.
    const distance = Math.min(999, ...food.map((f) => Math.abs(f.x - x) + Math.abs(f.y - y)));
    if (distance < best.distance) best = { direction, distance };
  }
  return best.direction;
}
`;

export const STARTERS: Record<BotKind, BotCode> = {
  tictactoe: { kind: "tictactoe", name: "My player", source: TIC_TAC_TOE },
  puzzle: { kind: "puzzle", name: "My heuristic", source: PUZZLE },
  snake: { kind: "snake", name: "My snake", source: SNAKE },
};
