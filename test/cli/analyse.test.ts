import { expect, test } from "vitest";
import { jsonLines, run } from "./command";

const analyse = (input, ...words) => run(["analyse", ...words], input);

/** X wins at once, with its 7th stone. */
const WON = "444444131617";

test("it scores each position in order, on any number of cores", async () => {
  for (const jobs of ["1", "3"]) {
    const { stdout } = await analyse(`${WON} a note\n4455\n44553\n`, "connect4", "--jobs", jobs);
    expect(stdout).toBe(`${WON} 15\n4455 18\n44553 -18\n`);
  }
});

test("--outcome gives only who wins", async () => {
  expect((await analyse("4455\n44553\n", "connect4", "--outcome")).stdout).toBe("4455 1\n44553 -1\n");
});

test("--all scores each move, and marks one that cannot be made", async () => {
  const [{ score, scores }] = jsonLines((await analyse(WON, "connect4", "--all", "--json")).stdout);
  expect([score, scores[0], scores[3], scores.length]).toEqual([15, 15, null, 7]);
  const { stdout } = await analyse("X../.../...", "tictactoe", "--all", "--outcome");
  expect(stdout).toBe("X../.../... - -1 -1 -1 0 -1 -1 -1 -1\n");
});

test("a fault names its line and move, before any position is solved", async () => {
  expect(await analyse("4\n4444444\n", "connect4")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("line 2: move 7 is in column 4, which is full."),
  });
});
