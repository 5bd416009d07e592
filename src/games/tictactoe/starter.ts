// No line is wider than a phone's editor.
export const STARTER = `// Return an empty cell:  0 1 2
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

export const PYTHON_STARTER = `# Return an empty cell:  0 1 2
# board is nine of "X",  3 4 5
# "O" or "", and me is   6 7 8
# your own mark.
import random

LINES = [
  (0, 1, 2), (3, 4, 5), (6, 7, 8),
  (0, 3, 6), (1, 4, 7), (2, 5, 8),
  (0, 4, 8), (2, 4, 6),
]

def move(board, me):
    empty = [cell for cell in range(9)
             if not board[cell]]
    foe = "O" if me == "X" else "X"
    for mark in (me, foe):
        for cell in empty:
            if wins(board, cell, mark):
                return cell

    # This wins the flag, but loses
    # some rounds. To do better, try
    # corners, or a move that makes
    # two threats at once.
    if 4 in empty:
        return 4
    return random.choice(empty)

# Would mark have three in a row
# by playing here?
def wins(board, cell, mark):
    after = board.copy()
    after[cell] = mark
    return any(
        after[a] == after[b]
        == after[c] == mark
        for a, b, c in LINES)
`;
