// Othello. A disc must trap a straight run of the other side's, which then turn over. Whoever has no such move passes,
// and when neither has one, the side with more discs wins. X moves first. A move is a square, such as "d3", or "pass".

// The board is rows of eight cells and a line end, so a run that leaves it never meets a disc.
const WAYS = [-10, -9, -8, -1, 1, 8, 9, 10];
const DISCS = { max: "XO", min: "OX" };
const EMPTY_ROWS = "........\n".repeat(3);

export const start = { board: `${EMPTY_ROWS}...OX...\n...XO...\n${EMPTY_ROWS}`, turn: "max" };

/** Where a run of the other side's discs ends in one of one's own, if it does. */
function endOfRun(board, own, other, cell, way) {
  let end = cell + way;
  while (board[end] === other) end += way;
  return end !== cell + way && board[end] === own ? end : undefined;
}

function squaresFor(board, turn) {
  const [own, other] = DISCS[turn];
  const squares = [];
  for (let cell = board.indexOf("."); cell >= 0; cell = board.indexOf(".", cell + 1)) {
    for (const way of WAYS) {
      if (board[cell + way] !== other || endOfRun(board, own, other, cell, way) === undefined) continue;
      squares.push("abcdefgh"[cell % 9] + (Math.floor(cell / 9) + 1));
      break;
    }
  }
  return squares;
}

const after = (turn) => (turn === "max" ? "min" : "max");

export function moves({ board, turn }) {
  const squares = squaresFor(board, turn);
  return squares.length === 0 && squaresFor(board, after(turn)).length > 0 ? ["pass"] : squares;
}

export function play({ board, turn }, move) {
  if (move === "pass") return { board, turn: after(turn) };
  const cell = "abcdefgh".indexOf(move[0]) + 9 * (move[1] - 1);
  const [own, other] = DISCS[turn];
  const cells = board.split("");
  for (const way of WAYS) {
    const end = endOfRun(board, own, other, cell, way) ?? cell;
    for (let turned = cell; turned !== end; turned += way) cells[turned] = own;
  }
  return { board: cells.join(""), turn: after(turn) };
}

export const player = ({ turn }) => turn;

export const value = ({ board }) => board.split("X").length - board.split("O").length;

/** A corner can never be turned, so it counts for much more than a disc. */
export function estimate(state) {
  const corners = [0, 7, 63, 70].map((cell) => state.board[cell]).join("");
  return value(state) + 25 * value({ board: corners });
}

export function show({ board }) {
  const rows = board.split("\n", 8).map((row, at) => `${at + 1} ${[...row].join(" ")}`);
  return ["  a b c d e f g h", ...rows].join("\n");
}
