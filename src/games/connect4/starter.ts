// No line is wider than a phone's editor.
export const STARTER = `// Return a column, 0 to 6. board is
// six rows of seven "X", "O" or "",
// top row first. me is your mark.
//
// To climb the ladder:
// 1. Raise DEPTH.
// 2. Make estimate count lines that
//    are still open.
// 3. Prune with alpha and beta.
// 4. Deepen while remaining() lasts.

const DEPTH = 2;
const ORDER = [3, 2, 4, 1, 5, 0, 6];

function move(board, me) {
  return search(board, me, DEPTH)[1];
}

// The best value for me, and a column
// that gets it.
function search(board, me, depth) {
  if (depth === 0)
    return [estimate(board, me)];
  const foe = me === "X" ? "O" : "X";
  let best = [0];
  for (const x of ORDER) {
    const y = board.findLastIndex(
      (row) => !row[x]);
    if (y < 0) continue;
    board[y][x] = me;
    const value = hasFour(board, x, y)
      ? 1000 + depth
      : -search(board, foe,
          depth - 1)[0];
    board[y][x] = "";
    if (!(1 in best) ||
        value > best[0])
      best = [value, x];
  }
  return best;
}

// How good an unfinished board is for
// me. So far, only the middle counts.
function estimate(board, me) {
  let value = 0;
  for (const row of board)
    if (row[3])
      value += row[3] === me ? 1 : -1;
  return value;
}

// Is the stone at x, y one of four?
function hasFour(board, x, y) {
  const run = (dx, dy, n = 1) =>
    board[y + n * dy]?.[x + n * dx]
      === board[y][x]
      ? run(dx, dy, n + 1) : n - 1;
  return [
    [1, 0], [0, 1], [1, 1], [1, -1],
  ].some(([dx, dy]) =>
    run(dx, dy) + run(-dx, -dy) >= 3);
}
`;
