// No line is wider than a phone's editor.
export const STARTER = `// Return one of game.moves(state).
// game is your own copy of the rules:
// start, moves, play, player, value,
// and maybe estimate and show.
//
// To climb the ladder:
// 1. Raise DEPTH.
// 2. Write an estimate of your own.
// 3. Prune with alpha and beta.
// 4. Deepen while remaining() lasts.

const DEPTH = 2;

function move(game, state) {
  return search(game, state, DEPTH)[1];
}

// The value for "max", and a move that
// gets it.
function search(game, state, depth) {
  const moves = game.moves(state);
  if (moves.length === 0)
    return [1e6 * game.value(state)];
  if (depth === 0)
    return [game.estimate?.(state) ?? 0];
  const side = game.player(state);
  const sign = side === "max" ? 1 : -1;
  let best;
  for (const each of moves) {
    const [value] = search(game,
      game.play(state, each),
      depth - 1);
    if (!best ||
        sign * value > sign * best[0])
      best = [value, each];
  }
  return best;
}
`;

export const PYTHON_STARTER = `# Return one of game.moves(state).
# game is your own copy of the rules:
# start, moves, play, player, value,
# and maybe estimate and show.
#
# To climb the ladder:
# 1. Raise DEPTH.
# 2. Write an estimate of your own.
# 3. Prune with alpha and beta.
# 4. Deepen while remaining() lasts.

DEPTH = 2

def move(game, state):
    best = search(game, state, DEPTH)
    return best[1]

# The value for "max", and a move that
# gets it.
def search(game, state, depth):
    moves = game.moves(state)
    if not moves:
        won = game.value(state)
        return 1e6 * won, None
    if depth == 0:
        guess = game.estimate
        return (guess(state) if guess
                else 0), None
    results = [
        (search(game,
            game.play(state, each),
            depth - 1)[0], each)
        for each in moves]
    who = game.player(state)
    best = max if who == "max" else min
    return best(results,
        key=lambda result: result[0])
`;
