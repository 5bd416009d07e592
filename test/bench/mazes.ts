// The command on generated maps: jump points beside A*, one core beside all, and the growth with a map's size.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { pick, seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { generateMaze } from "../../src/games/mazes/generate";
import { pointOf } from "../../src/games/mazes/maze";
import { cold } from "./cold";
import { table, target } from "./report";

function saveMap(folder, kind, side) {
  const { maze } = generateMaze({ kind, width: side, height: side, seed: 1 });
  const marks = Buffer.from(maze.cells.map((cell) => (cell ? 46 : 64)));
  const rows = range(side).map((y) => marks.toString("latin1", y * side, (y + 1) * side));
  const file = join(folder, `${kind}-${side}.map`);
  writeFileSync(file, `type octile\nheight ${side}\nwidth ${side}\nmap\n${rows.join("\n")}\n`);
  return { maze, file };
}

function answer({ maze, file }, queries, ...flags) {
  const random = seeded(2);
  const open = [...maze.cells.keys()].filter((cell) => maze.cells[cell]);
  const end = () => pointOf(maze, pick(open, random)).join(" ");
  const lines = range(queries).map(() => `0 m ${maze.width} ${maze.height} ${end()} ${end()} 0`);
  const done = cold(["maze", file, "--scenario", "-", "--json", ...flags], lines.join("\n"));
  if (done.status !== 0) throw new Error(done.stderr);
  return { ...done, costs: done.stdout.match(/"cost":[^,]+/g).join() };
}

function besideAStar(folder) {
  const rows = ["rooms", "maze", "scatter"].map((kind) => {
    const map = saveMap(folder, kind, 512);
    const [jps, astar] = ["jps", "astar"].map((name) => answer(map, 300, "--algorithm", name, "--jobs", "1"));
    return {
      map: kind,
      "jps, s": jps.seconds.toFixed(2),
      "astar, s": astar.seconds.toFixed(2),
      "times as fast": (astar.seconds / jps.seconds).toFixed(1),
      "same costs": jps.costs === astar.costs,
    };
  });
  table("300 queries on a map of 512 × 512, cold, on one core", rows);
  const agreed = rows.filter((row) => row["same costs"]).length;
  target("jump points cost what A* does", `on ${agreed} of ${rows.length} maps`, agreed === rows.length);
}

function onAllCores(folder) {
  const map = saveMap(folder, "rooms", 512);
  const [one, all] = [answer(map, 50_000, "--jobs", "1"), answer(map, 50_000)];
  table("50,000 queries among rooms", [
    { cores: 1, seconds: one.seconds.toFixed(2), "times as fast": 1 },
    {
      cores: availableParallelism(),
      seconds: all.seconds.toFixed(2),
      "times as fast": (one.seconds / all.seconds).toFixed(2),
    },
  ]);
}

function growth(folder) {
  const runs = [1581, 5000].map((side) => {
    const { file } = saveMap(folder, "rooms", side);
    return { side, ...cold(["maze", file, "--from", "0,0", "--to", `${side - 1},${side - 1}`, "--algorithm", "jps"]) };
  });
  table(
    "One query across a map of rooms, with reading it",
    runs.map(({ side, seconds, megabytes }) => ({ side, seconds: seconds.toFixed(2), MB: Math.round(megabytes) })),
  );
  const times = runs[1].seconds / runs[0].seconds;
  target("ten times the cells take at most 12 times the time", times.toFixed(1), times <= 12);
}

export function run() {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  try {
    for (const part of [besideAStar, onAllCores, growth]) part(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
