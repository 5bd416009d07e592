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

export const PYTHON_STARTER = `# Return a column, 0 to 6. board is
# six rows of seven "X", "O" or "",
# top row first. me is your mark.
# A Kaggle ConnectX agent plays too.
#
# To climb the ladder:
# 1. Raise DEPTH.
# 2. Make estimate count lines that
#    are still open.
# 3. Prune with alpha and beta.
# 4. Deepen while remaining() lasts.

DEPTH = 2
ORDER = [3, 2, 4, 1, 5, 0, 6]
WAYS = [(1, 0), (0, 1),
        (1, 1), (1, -1)]

def move(board, me):
    return search(board, me, DEPTH)[1]

# The best value for me, and a column
# that gets it.
def search(board, me, depth):
    if depth == 0:
        return estimate(board, me), 0
    foe = "O" if me == "X" else "X"
    best = None
    for x in ORDER:
        if board[0][x]:
            continue
        y = max(y for y in range(6)
                if not board[y][x])
        board[y][x] = me
        if has_four(board, x, y):
            value = 1000 + depth
        else:
            value = -search(board, foe,
                depth - 1)[0]
        board[y][x] = ""
        if not best or value > best[0]:
            best = value, x
    return best or (0, None)

# How good an unfinished board is for
# me. So far, only the middle counts.
def estimate(board, me):
    return sum(
        1 if row[3] == me else -1
        for row in board if row[3])

# Is the stone at x, y one of four?
def has_four(board, x, y):
    def run(dx, dy, n=1):
        a, b = x + n * dx, y + n * dy
        if (0 <= a < 7 and 0 <= b < 6
            and board[b][a]
                == board[y][x]):
            return run(dx, dy, n + 1)
        return n - 1
    return any(
        run(dx, dy) + run(-dx, -dy) > 2
        for dx, dy in WAYS)
`;
