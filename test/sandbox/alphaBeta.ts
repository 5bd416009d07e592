// One search of four in a row in both languages, as a student writes it: it copies boards and scores all 69 windows.
export const ALPHA_BETA = {
  javascript: `
const WINDOWS = [];
for (let y = 0; y < 6; y++) for (let x = 0; x < 7; x++) for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [1, -1]])
  if (x + 3 * dx < 7 && y + 3 * dy >= 0 && y + 3 * dy < 6) WINDOWS.push([0, 1, 2, 3].map((n) => [x + n * dx, y + n * dy]));
function score(board, me, foe) {
  let total = 0;
  for (const window of WINDOWS) {
    let mine = 0, theirs = 0;
    for (const [x, y] of window) { if (board[y][x] === me) mine++; else if (board[y][x] === foe) theirs++; }
    if (theirs === 0) total += 10 ** mine; else if (mine === 0) total -= 10 ** theirs;
  }
  return total;
}
function search(board, me, foe, depth, alpha, beta) {
  if (depth === 0) return [score(board, me, foe), 0];
  let best = 0;
  for (let x = 0; x < 7; x++) {
    if (board[0][x]) continue;
    const next = board.map((row) => row.slice());
    let y = 5;
    while (next[y][x]) y--;
    next[y][x] = me;
    const value = -search(next, foe, me, depth - 1, -beta, -alpha)[0];
    if (value > alpha) { alpha = value; best = x; }
    if (alpha >= beta) break;
  }
  return [alpha, best];
}
const move = (board, me) => search(board, me, me === "X" ? "O" : "X", 5, -1e9, 1e9)[1];`,
  python: `
WINDOWS = [[(x + n * dx, y + n * dy) for n in range(4)] for y in range(6) for x in range(7)
           for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)] if x + 3 * dx < 7 and 0 <= y + 3 * dy < 6]
def score(board, me, foe):
    total = 0
    for window in WINDOWS:
        mine = theirs = 0
        for x, y in window:
            if board[y][x] == me: mine += 1
            elif board[y][x] == foe: theirs += 1
        if theirs == 0: total += 10 ** mine
        elif mine == 0: total -= 10 ** theirs
    return total
def search(board, me, foe, depth, alpha, beta):
    if depth == 0: return score(board, me, foe), 0
    best = 0
    for x in range(7):
        if board[0][x]: continue
        after = [row[:] for row in board]
        y = 5
        while after[y][x]: y -= 1
        after[y][x] = me
        value = -search(after, foe, me, depth - 1, -beta, -alpha)[0]
        if value > alpha: alpha, best = value, x
        if alpha >= beta: break
    return alpha, best
def move(board, me):
    return search(board, me, "O" if me == "X" else "X", 5, -1e9, 1e9)[1]`,
};

export const EMPTY_GRID = Array.from({ length: 6 }, () => Array(7).fill(""));
