import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../../src/common/range";
import { jsonLines, run, scratchFolder } from "../command";

const MAZE = "#######\n#S#  G#\n#   # #\n#######\n";
const maze = (flags, input = MAZE) => run(["maze", ...flags.split(" ")], input);

function openMap(side) {
  const file = join(scratchFolder(), "open.map");
  writeFileSync(file, `type octile\nheight ${side}\nwidth ${side}\nmap\n${`${".".repeat(side)}\n`.repeat(side)}`);
  return file;
}

test("it draws the path, gives the counts, and says how it read the text", async () => {
  expect(await maze("-")).toEqual({
    code: 0,
    stderr: "Read as a text maze of 7 × 4 cells.\n",
    stdout: "#######\n#S#**G#\n#***# #\n#######\n\nA*: The path takes 6 steps and costs 6, with 6 cells expanded.\n",
  });
});

test("the flags' ends replace the file's, and no path is an answer", async () => {
  expect((await maze("--from 5,2 --to 4,1 --json --paths")).stdout).toBe(
    '{"cost":2,"expanded":2,"path":[[5,2],[5,1],[4,1]]}\n',
  );
  expect(await maze("--json --paths", "S#G")).toMatchObject({
    code: 0,
    stdout: '{"cost":null,"expanded":1,"path":null}\n',
  });
});

test.each([
  ["--from 0,0", MAZE, "standard input: the start 0,0 is inside a wall."],
  ["--to 7,1", MAZE, "the goal 7,1 is outside the maze, where x is 0 to 6 and y is 0 to 3."],
  ["-", "#.G", "the maze has no start. Give --from X,Y, or mark it with S."],
  ["-", "S.#\n.G", "standard input, line 2: the row is 2 wide"],
  ["--algorithm jps", "S5G", "Jump point search needs every open cell to cost the same"],
  ["--algorithm beam", MAZE, "--algorithm beam needs --width."],
  ["--algorithm bfs --heuristic octile", MAZE, "--algorithm bfs uses no --heuristic."],
  ["--from 1", MAZE, "Give X,Y"],
])("maze %s on %j exits 2", async (flags, input, error) => {
  expect(await maze(flags, input)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(error) });
});

test("a search that runs out of nodes exits 1", async () => {
  const { code, stdout } = await maze("--algorithm ids --max-nodes 5 --json");
  expect([code, JSON.parse(stdout).stopped]).toEqual([1, "out-of-nodes"]);
});

test("a scenario's costs are held against those that it gives", async () => {
  const { stdout } = await maze(
    `${openMap(4)} --scenario -`,
    "version 1\n0 m 4 4 0 0 3 3 4.24264\n0 m 4 4 0 0 3 0 2\n",
  );
  expect(stdout.split("\n").map((line) => line.replace(/ +/g, " "))).toEqual([
    "From To Cost Published Expanded",
    "0,0 3,3 4.243 4.243 1",
    "0,0 3,0 3.000 2.000 1",
    "",
    "Jump points: 1 of 2 cost what the scenario says.",
    "",
  ]);
});

test("a long scenario is shared among threads, and answered in its order", async () => {
  const queries = range(240).map((at) => `0 m 240 240 0 0 ${at} 239 0`);
  const flags = `${openMap(240)} --scenario - --algorithm bfs --moves 4 --jobs 3 --json`;
  const { code, stdout } = await maze(flags, queries.join("\n"));
  expect([code, jsonLines(stdout).map(({ cost }) => cost)]).toEqual([0, range(240).map((at) => 239 + at)]);
});
