import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { range } from "../../src/common/range";
import { probe } from "./probe";
import { table, target } from "./report";

const COMMAND = fileURLToPath(new URL("../../dist/cli/plyground.js", import.meta.url));
const PROBE = probe(`
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    console.log(JSON.stringify({ cpu: (user + system) / 1e6, peak: peakKiB() * 1024 / 1e6 }));
  });
`);

const SHARED = `
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const free = (board) => [...board.keys()].filter((cell) => !board[cell]);
const any = (cells) => cells[Math.floor(Math.random() * cells.length)];
const other = (mark) => (mark === "X" ? "O" : "X");
const hasWon = (board, mark) => LINES.some((line) => line.every((cell) => board[cell] === mark));
const wins = (board, mark) => free(board).find((cell) => hasWon(board.with(cell, mark), mark));
function value(board, mark, depth) {
  if (hasWon(board, other(mark))) return -1;
  const cells = free(board);
  if (cells.length === 0 || depth === 0) return 0;
  return Math.max(...cells.map((cell) => -value(board.with(cell, mark), other(mark), depth - 1)));
}
function best(board, me, depth) {
  const values = free(board).map((cell) => -value(board.with(cell, me), other(me), depth - 1));
  return any(free(board).filter((_, at) => values[at] === Math.max(...values)));
}`;

/** What a class hands in: chance, rules of thumb, and a look two moves ahead. */
const ORDINARY = [
  "any(free(board))",
  "wins(board, me) ?? any(free(board))",
  "wins(board, me) ?? wins(board, other(me)) ?? any(free(board))",
  "wins(board, me) ?? wins(board, other(me)) ?? [4, 0, 2, 6, 8, 1, 3, 5, 7].find((cell) => !board[cell])",
  "best(board, me, 2)",
].map((choice) => `${SHARED}\nconst move = (board, me) => ${choice};`);

/** Gives the command each source as a file. */
export function measureCommand(words, sources, ending) {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  const files = sources.map((source, at) => {
    writeFileSync(join(folder, `bot${at}.${ending}`), source);
    return join(folder, `bot${at}.${ending}`);
  });
  const start = performance.now();
  try {
    const output = execFileSync(process.execPath, ["--import", PROBE, COMMAND, ...words, ...files, "--json"], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
    });
    const lines = output.trim().split("\n");
    const { cpu, peak } = JSON.parse(lines.pop());
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    return {
      lines,
      row: { seconds, "CPU seconds": cpu.toFixed(1), "peak MB": Math.round(peak) },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function measure(label, sources, words, ending = "js") {
  const { lines, row } = measureCommand(["league", ...words], sources, ending);
  return { standings: lines.join(), row: { league: label, ...row } };
}

export async function run() {
  const thirty = range(30).map((at) => ORDINARY[at % ORDINARY.length]);
  const onCores = (jobs) => ["tictactoe", "--games", "20", "--jobs", `${jobs}`];
  const two = measure("30 tic-tac-toe bots, 20 rounds a pair", thirty, onCores(2));
  const one = measure("the same on one core", thirty, onCores(1));
  const looping = measure(
    "the same, and three endless loops",
    [...thirty, ...Array(3).fill("function move() { for (;;); }")],
    onCores(2),
  );
  table("Leagues", [two.row, one.row, looping.row]);
  target("thirty bots take under a minute on two cores", `${two.row.seconds} s`, Number(two.row.seconds) < 60);
  const isSame = one.standings === two.standings;
  target("one core and two give the same table", isSame ? "yes" : "no", isSame);
}
