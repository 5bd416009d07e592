import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratchFolder } from "../command";

const read = (path) => readFileSync(path, "utf8");
const league = (record, ...words) =>
  run(["league", "connect4", ...words, "--games", "2", "--json", "--jobs", "1", "--record", record]);
const FOUR = ["random", "tactics", "depth2", "depth4"];

test.each([[[]], [["--opponents", "2"]]])("a league that is cut short goes on to the same table: %j", async (flags) => {
  const record = join(scratchFolder(), "games.jsonl");
  const whole = await league(record, ...FOUR, ...flags);
  const text = read(record);
  const games = jsonLines(text);
  for (const { name, points } of jsonLines(whole.stdout)) {
    const taken = games.map(({ first, second, result }) =>
      first === name ? result : second === name ? 1 - result : 0,
    );
    expect(taken.reduce((total, each) => total + each)).toBe(points);
  }

  writeFileSync(record, text.slice(0, text.split("\n", 5).join("\n").length + 20));
  const resumed = await league(record, ...FOUR, ...flags);
  expect(resumed.stderr).toContain("2 earlier results");
  expect([resumed.stdout, read(record)]).toEqual([whole.stdout, text]);
});

test("an entrant whose code has changed plays again", async () => {
  const folder = scratchFolder();
  const [record, bot] = [join(folder, "games.jsonl"), join(folder, "ada.js")];
  const faultAfter = async (source) => {
    writeFileSync(bot, source);
    return jsonLines((await league(record, "depth2", bot)).stdout)[1].fault;
  };
  expect(await faultAfter("function move() { return 9; }")).toMatch(/returned 9/);
  expect(await faultAfter('function move(board) { return board[0].indexOf(""); }')).toBeNull();
  expect(jsonLines(read(record))).toHaveLength(2);
});

test("a record of version 1 gives its results, and nothing is played again", async () => {
  const record = join(scratchFolder(), "games.jsonl");
  copyFileSync("test/fixtures/record-v1.jsonl", record);
  // Only a league that reads the record can find that random has won.
  writeFileSync(record, read(record).replaceAll('"winner":0', '"winner":1'));
  expect(jsonLines((await league(record, "depth2", "random")).stdout)[0]).toMatchObject({ name: "random", wins: 2 });
});

test.each([
  ["some other file", "marks,2026\n", "line 1: this is no league's record."],
  [
    "the record of other terms",
    read("test/fixtures/record-v1.jsonl"),
    "line 2: this league was played under other terms",
  ],
])("%s is refused and left whole", async (_, text, reason) => {
  const record = join(scratchFolder(), "games.jsonl");
  writeFileSync(record, text);
  const { code, stderr } = await league(record, "depth2", "random", "--seed", "99");
  expect([code, read(record)]).toEqual([2, text]);
  expect(stderr).toContain(reason);
});
