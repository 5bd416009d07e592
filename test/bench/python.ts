import { range } from "../../src/common/range";
import { DEFAULT_MEMORY_MB } from "../../src/league/memory";
import { ALPHA_BETA, EMPTY_GRID } from "../sandbox/alphaBeta";
import { tryBot } from "../sandbox/languages";
import { measure } from "./league";
import { table, target } from "./report";

const SHARED = `
import random
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def free(board): return [cell for cell in range(9) if not board[cell]]
def other(mark): return "O" if mark == "X" else "X"
def after(board, cell, mark): return board[:cell] + [mark] + board[cell + 1:]
def has_won(board, mark): return any(all(board[cell] == mark for cell in line) for line in LINES)
def wins(board, mark): return [cell for cell in free(board) if has_won(after(board, cell, mark), mark)]
def value(board, mark, depth):
    if has_won(board, other(mark)): return -1
    if depth == 0 or not free(board): return 0
    return max(-value(after(board, cell, mark), other(mark), depth - 1) for cell in free(board))
def best(board, me, depth):
    values = {cell: -value(after(board, cell, me), other(me), depth - 1) for cell in free(board)}
    return [cell for cell in values if values[cell] == max(values.values())]`;

/** The bots of the league's benchmark, in Python. */
const ORDINARY = [
  "free(board)",
  "wins(board, me) or free(board)",
  "wins(board, me) or wins(board, other(me)) or free(board)",
  "wins(board, me) or wins(board, other(me)) or [cell for cell in (4, 0, 2, 6, 8, 1, 3, 5, 7) if not board[cell]][:1]",
  "best(board, me, 2)",
].map((choices) => `${SHARED}\ndef move(board, me): return random.choice(${choices})`);

const HOARDERS = {
  js: 'const held = new Uint8Array(50 * 2 ** 20).fill(1); const turn = () => "up";',
  py: 'held = b"x" * (50 * 2**20)\ndef turn(game): return "up"',
};

export async function run() {
  const one = measure("one bot, one round", ORDINARY.slice(0, 1), ["tictactoe", "random", "--games", "1"], "py");
  const thirty = range(30).map((at) => ORDINARY[at % ORDINARY.length]);
  const all = measure("30 tic-tac-toe bots, 20 rounds a pair", thirty, ["tictactoe", "--jobs", "2"], "py");
  const hoards = [
    ["js", 32],
    ["py", 23],
    ["py", 11],
  ].map(([ending, count]) =>
    measure(
      `${count} .${ending} snakes that hold 50 MB each`,
      Array(count).fill(HOARDERS[ending]),
      ["snake", "--games", "6", "--ticks", "20", "--jobs", "2"],
      ending,
    ),
  );
  table(
    "Python",
    [one, all, ...hoards].map(({ row }) => row),
  );
  target("a first game is over within 2 s", `${one.row.seconds} s`, Number(one.row.seconds) <= 2);
  target("thirty bots take under a minute", `${all.row.seconds} s`, Number(all.row.seconds) < 60);
  target("and under 600 MB", `${all.row["peak MB"]} MB`, all.row["peak MB"] < 600);
  const peak = Math.max(...hoards.map(({ row }) => row["peak MB"]));
  target("hungry snakes stay under the league's limit", `${peak} MB`, peak < DEFAULT_MEMORY_MB);

  const shares = {};
  for (const [language, source] of Object.entries(ALPHA_BETA))
    shares[language] = (await tryBot({ language, source }, { values: [EMPTY_GRID, "X"] })).bots.budgetUsed();
  const ratio = shares.python / shares.javascript;
  target(
    "one alpha-beta's share of the budget, Python to JavaScript, is 0.5 to 2",
    ratio.toFixed(2),
    ratio > 0.5 && ratio < 2,
  );
}
