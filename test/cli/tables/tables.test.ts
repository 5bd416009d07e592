import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { blankFirst } from "../../../src/games/puzzle/board";
import { solvableBoard } from "../../../src/games/puzzle/shuffle";
import { eventually, jsonLines, run, scratchFolder, start } from "../command";

const BOARDS = range(30)
  .map((seed) => solvableBoard(blankFirst(4), seeded(seed)).join(" "))
  .join("\n");

test("two builds at once give tables that save work, never change a move, and can be removed", async () => {
  const folder = join(scratchFolder(), "new folder");
  const inFolder = (words, input) => run(words.split(" "), input, { PLYGROUND_CACHE: folder });
  async function solved(rule) {
    const answers = jsonLines((await inFolder(`solve --json --goal blank-first --rule ${rule}`, BOARDS)).stdout);
    return { moves: answers.map(({ moves }) => moves), nodes: answers.reduce((sum, { nodes }) => sum + nodes, 0) };
  }
  const small = { knight: await solved("knight"), classic: await solved("classic") };

  const builds = await Promise.all([inFolder("tables"), inFolder("tables --rule knight")]);
  expect(builds.map(({ code }) => code)).toEqual([0, 0]);
  expect(builds[0].stdout).toMatch(/take \d+ MB in .*new folder/);
  expect(readdirSync(folder)).toHaveLength(2);
  for (const rule of ["knight", "classic"]) {
    const large = await solved(rule);
    expect(large.moves).toEqual(small[rule].moves);
    expect(large.nodes).toBeLessThan(small[rule].nodes / 2);
  }
  expect((await inFolder("tables --rule knight")).stdout).toContain("already built");

  const [classic, knight] = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  truncateSync(classic, 20_000_000);
  writeFileSync(knight, readFileSync(knight).fill(0, 9_000_000, 9_000_100));
  expect({ knight: await solved("knight"), classic: await solved("classic") }).toEqual(small);

  for (const name of ["notes.txt", "knight-0123456789abcdef.tables"]) writeFileSync(join(folder, name), "");
  expect((await inFolder("tables --remove")).stdout).toMatch(/^Removed \d+ MB/);
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test("a folder that cannot be written is reported before any work", async () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect(await run(["tables"], "", { PLYGROUND_CACHE: file })).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/cannot be written: a file is in the way.*PLYGROUND_CACHE/),
  });
});

test("a long search suggests the large tables", async () => {
  const { child, printed } = start(["solve", "--rule", "classic", "--goal", "blank-first"]);
  child.stdin.end("15 11 8 12 14 10 9 13 2 6 5 1 3 7 4 0");
  await eventually(() => expect(printed.stderr).toContain("plyground tables"));
});
