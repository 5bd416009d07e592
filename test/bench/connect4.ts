// Four in a row: the solver, how long `perfect` thinks, and whether a league tells bots apart.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { createPlayer } from "../../src/games/connect4/players";
import { RULES } from "../../src/games/connect4/rules";
import { cold } from "./cold";
import { percentile, table, target } from "./report";

/** As a student writes it: it copies the board at each move, and scores all 69 windows at each leaf. */
const alphaBeta = (depth) => `
const WINDOWS = [];
for (let y = 0; y < 6; y++) for (let x = 0; x < 7; x++) for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [1, -1]]) {
  const cells = [0, 1, 2, 3].map((n) => [y + n * dy, x + n * dx]);
  if (cells.every(([row, column]) => row >= 0 && row < 6 && column < 7)) WINDOWS.push(cells);
}
function score(board, me) {
  let total = 0;
  for (const cells of WINDOWS) {
    let own = 0, others = 0;
    for (const [y, x] of cells) if (board[y][x] === me) own++; else if (board[y][x]) others++;
    if (own === 4) return 10000;
    if (others === 4) return -10000;
    if (others === 0) total += [0, 1, 4, 16][own]; else if (own === 0) total -= [0, 1, 4, 16][others];
  }
  return total;
}
function search(board, me, depth, alpha, beta) {
  const value = score(board, me);
  const open = [3, 2, 4, 1, 5, 0, 6].filter((x) => !board[0][x]);
  if (Math.abs(value) === 10000) return [value + Math.sign(value) * depth];
  if (depth === 0 || open.length === 0) return [value];
  let best = [-Infinity, open[0]];
  for (const x of open) {
    const next = board.map((row) => [...row]);
    next[next.findLastIndex((row) => !row[x])][x] = me;
    const worth = -search(next, me === "X" ? "O" : "X", depth - 1, -beta, -Math.max(alpha, best[0]))[0];
    if (worth > best[0]) best = [worth, x];
    if (best[0] >= beta) break;
  }
  return best;
}
const move = (board, me) => search(board, me, ${depth}, -Infinity, Infinity)[1];`;

/** From an unfinished game of `tactics` against itself. */
function positionOf(stones, seed) {
  const player = createPlayer("tactics", seeded(seed));
  let position = "";
  while (position.length < stones) {
    position += player.choose(position);
    if (RULES.moves(position).length === 0) position = "";
  }
  return position;
}

function solver() {
  const positions = range(2100).map((seed) => positionOf(10 + (seed % 21), seed));
  const [two, one] = [2, 1].map((jobs) => cold(["analyse", "connect4", "--jobs", `${jobs}`], positions.join("\n")));
  table(
    "The cold command on 2,100 seeded positions of 10 to 30 stones",
    [two, one].map(({ seconds, megabytes }, at) => ({
      cores: 2 - at,
      seconds: seconds.toFixed(1),
      "peak MB": Math.round(megabytes),
      "against one core": (one.seconds / seconds).toFixed(2),
    })),
  );
  target("it stays under 200 MB", Math.round(two.megabytes), two.megabytes < 200);
  target("both print the same scores", two.stdout === one.stdout, two.stdout === one.stdout && two.status === 0);
}

function perfect() {
  const times = [];
  let wins = 0;
  const opponents = range(100).map((seed) => ["random", "tactics", "depth4", "depth8", "mcts"][seed % 5]);
  opponents.forEach((name, seed) => {
    const [own, other] = ["perfect", name].map((each) => createPlayer(each, seeded(seed)));
    let position = "";
    while (RULES.moves(position).length > 0) {
      const start = performance.now();
      position += (position.length % 2 === 0 ? own : other).choose(position);
      if (position.length % 2 === 1) times.push(performance.now() - start);
    }
    wins += Number(RULES.score(position) > 0);
  });
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => Math.round(percentile(times, share)));
  table("perfect, starting 100 games", [{ moves: times.length, "median ms": median, "99%": most, worst }]);
  target("it wins them all", wins, wins === opponents.length);
  target("it answers within a second", `${worst} ms`, worst < 1000);
}

function league(depths, flags) {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  for (const [at, depth] of depths.entries()) writeFileSync(join(folder, `depth${depth}-${at}.js`), alphaBeta(depth));
  const { stdout, seconds } = cold(["league", "connect4", folder, "--json", "--jobs", "2", ...flags]);
  rmSync(folder, { recursive: true });
  return { seconds, rows: stdout.trim().split("\n").map(JSON.parse) };
}

function separation() {
  const { rows } = league([1, 2, 3, 4, 5], ["--games", "20"]);
  table("Alpha-beta of depth 1 to 5, 20 games a pair", rows);
  const byDepth = rows.toSorted((a, b) => a.name.localeCompare(b.name));
  const isBehind = (deeper, other) => deeper.rating + deeper.margin < other.rating - other.margin;
  const upsets = byDepth.filter((row, at) => byDepth.slice(0, at).some((other) => isBehind(row, other))).length;
  target("no bot is behind a shallower one by more than their margins", upsets, upsets === 0);
  const gap = byDepth[4].rating - byDepth[0].rating;
  target("the ends are twice their margins apart", gap, gap > 2 * (byDepth[4].margin + byDepth[0].margin));
  target("depth 5 stays within the budget", byDepth[4].fault ?? "no fault", !byDepth[4].fault);
}

function wholeClass() {
  const { seconds } = league(Array(30).fill(3), ["--games", "4", "--opponents", "8"]);
  console.log("\nThirty bots of depth 3, with 8 opponents each and 4 games a pair");
  target("they take under five minutes on two cores", `${Math.round(seconds)} s`, seconds < 300);
}

export function run() {
  solver();
  perfect();
  separation();
  wholeClass();
}
