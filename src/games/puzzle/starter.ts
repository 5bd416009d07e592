// No line is wider than a phone's editor.
export const STARTER = `// Return the least number of moves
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

export const PYTHON_STARTER = `# Return the least number of moves
# that are still needed. Never guess
# too high, and the solution will be
# a shortest one. The closer you
# guess, the sooner it is found.
#
# board and puzzle.goal list tiles
# row by row, and 0 is the blank.
# puzzle.distance[a][b] is the
# fewest moves from cell a to b.

def estimate(board, puzzle):
    moves = 0
    for cell, tile in enumerate(board):
        if tile == 0:
            continue
        # A misplaced tile moves once
        # at least. Can you say more?
        # Its home is at the cell
        # puzzle.goal.index(tile).
        if tile != puzzle.goal[cell]:
            moves += 1
    return moves
`;
