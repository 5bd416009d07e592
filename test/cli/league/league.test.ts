import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { makeDocument, parseDocument } from "../../../src/common/stored/document";
import { BOT_FORMAT } from "../../../src/games/botFormat";
import { REPLAY_FORMAT, recordingOf } from "../../../src/games/snake/stored/replay";
import { hold, leagueOf } from "../../league/hall";
import { eventually, jsonLines, run, scratchFolder, start } from "../command";

const ANY_FREE = `function move(board) {
  const free = [...board.keys()].filter((cell) => !board[cell]);
  return free[Math.floor(Math.random() * free.length)];
}`;

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const league = (...words) => run(["league", ...words]);

test("any number of cores, and the engine alone, give the same table", async () => {
  const hoarder = "const all = []; function move() { for (;;) all.push(new Uint8Array(1e7)); }";
  const folder = folderOf({ "a.js": ANY_FREE, "b.js": hoarder, "c.js": ANY_FREE });
  const { rows } = await hold(
    leagueOf("tictactoe", { a: ANY_FREE, b: hoarder, c: ANY_FREE, hunter: "hunter" }, { games: 2, seed: 7 }),
  );
  for (const jobs of ["1", "4"]) {
    const { code, stdout } = await league(
      "tictactoe",
      "hunter",
      folder,
      "--games",
      "2",
      "--seed",
      "7",
      "--json",
      "--jobs",
      jobs,
    );
    expect([code, jsonLines(stdout)]).toEqual([
      0,
      Object.values(rows).map((row) => ({ ...row, file: row.name === "hunter" ? null : `${row.name}.js` })),
    ]);
  }
});

test("files are read as people save them, and stray ones are passed over", async () => {
  const source = '// Zoë\r\nfunction move() {\r\n  throw new Error("é");\r\n}\r\n';
  const exported = (kind) => makeDocument(BOT_FORMAT, { kind, name: "My player", source });
  const folder = folderOf({
    "bom.js": `\ufeff${source}`,
    "export.JSON": Buffer.from(`\ufeff${exported("tictactoe")}`, "utf16le"),
    "mac.js": source.replaceAll("\n", ""),
    "notepad.js.txt": source,
    "UPPER.JS": source,
    "wide.js": Buffer.from(`\ufeff${source}`, "utf16le"),
    "._bom.js": "\0\x05",
    "grades.xlsx": "PK",
    "old/bom.js": source,
    "package.json": "{}",
    "snake.json": exported("snake"),
  });
  const { stdout, stderr } = await league("tictactoe", folder, "--games", "2", "--json");
  expect(jsonLines(stdout).map(({ fault }) => fault)).toEqual(
    ["UPPER", "bom", "export", "mac", "notepad", "old", "wide"].map((name) => `${name}, line 3, threw Error: é`),
  );
  expect(stderr.replaceAll(join(folder, "/"), "").match(/^Skipped.*/gm)).toEqual([
    "Skipped grades.xlsx: it is not a .py, .js or .zip file, or an exported bot.",
    "Skipped package.json: it is not a plyground bot.",
    "Skipped snake.json: it is a bot for snake, not for tictactoe.",
  ]);
});

test("an entry is named after its student's folder, or by NAME=, even with = in the name", async () => {
  const folder = folderOf({ "class/Ada/bot.js": ANY_FREE, "class/Bo/bot.js": ANY_FREE, "x=y.js": ANY_FREE });
  const { stdout } = await league(
    "tictactoe",
    join(folder, "class"),
    join(folder, "x=y.js"),
    "=1+1=random",
    "--games",
    "1",
    "--csv",
  );
  expect(stdout.match(/^"[^"]*"/gm).sort()).toEqual([`"'=1+1"`, '"Ada"', '"Bo"', '"name"', '"x=y"']);
});

test("a site's zip is listed before the first game, and a Python bot plays with its helper", async () => {
  const ada = "Ada Lovelace_12_assignsubmission_file_";
  const zip = zipSync({
    [`${ada}/bot.py`]: strToU8("from helper import first\ndef move(board, me): return first(board)"),
    [`${ada}/helper.py`]: strToU8("def first(board): return board.index('')"),
    "Bo_13_assignsubmission_file_/essay.pdf": strToU8(""),
  });
  const folder = folderOf({ "class.zip": zip });
  const { stdout, stderr } = await league("tictactoe", join(folder, "class.zip"), "random", "--json");
  expect(jsonLines(stdout).find(({ file }) => file)).toMatchObject({
    name: "Ada Lovelace",
    file: `${ada}/bot.py`,
    fault: null,
  });
  expect(stderr).toContain("Bo_13_assignsubmission_file_: it holds no bot, only essay.pdf.");
  expect(stderr).toContain(`2 entrants:\n  Ada Lovelace  ${ada}/bot.py\n  random        built-in\n`);
  expect(readdirSync(folder)).toEqual(["class.zip"]);
});

test("files of one name are told apart by their folders", async () => {
  const folder = folderOf({ "Ada/bot.js": ANY_FREE, "Bo/bot.js": ANY_FREE });
  const { stdout } = await league("tictactoe", join(folder, "Ada/bot.js"), join(folder, "Bo/bot.js"), "--json");
  expect(
    jsonLines(stdout)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Ada/bot", "Bo/bot"]);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C leaves the standings and the replays, and the league goes on from its record",
  async () => {
    const folder = folderOf({ "slow.js": 'function turn() { for (let n = 0; n < 1e5; n++); return "up"; }' });
    const words = [
      "league",
      "snake",
      join(folder, "slow.js"),
      "greedy",
      "--games",
      "12",
      "--ticks",
      "30",
      "--json",
      "--jobs",
      "1",
    ];
    const kept = [...words, "--record", join(folder, "record"), "--replays", join(folder, "games")];
    const { child, ended } = start(kept);
    await eventually(() => expect(existsSync(join(folder, "games/game-01.json"))).toBe(true));
    child.kill("SIGINT");
    const { code, stdout, stderr } = await ended;
    const [, played] = /Stopped after (\d+) of 12 games/.exec(stderr);
    expect([code, readdirSync(join(folder, "games")).length]).toEqual([130, Number(played)]);
    expect(jsonLines(stdout).reduce((sum, { wins }) => sum + wins, 0)).toBe(Number(played));
    expect((await run(kept)).stdout).toBe((await run(words)).stdout);
  },
);

test("the cause of each death is given", async () => {
  const folder = folderOf({ "up.py": "def turn(game): return 'up'" });
  const { stdout } = await league("snake", join(folder, "up.py"), "--rules", "solo", "--games", "3");
  expect(stdout).toContain("up hit the wall in 3 games.");
});

test("the table lines up, and says what is too close to call", async () => {
  expect((await league("tictactoe", "太郎=perfect", "perfect", "--games", "4")).stdout).toBe(
    [
      "#  name     points  wins  draws  losses",
      "1  perfect       2     0      4       0",
      "1  太郎          2     0      4       0",
      "",
      "perfect and 太郎 are too close to call.",
      "",
    ].join("\n"),
  );
});

test("a solo game that runs out of ticks is told from one that filled the field", async () => {
  const { stdout } = await league(..."snake cycle filler --rules solo --size 8x8 --games 2 --ticks 700".split(" "));
  expect(stdout).toMatch(/1 +filler +2 +0 +64(\.0)? +2 /);
  expect(stdout.match(/.* had not .*/g)).toEqual([
    "cycle had not filled the field in 2 games that stopped at tick 700.",
  ]);
});

test("--replays writes files that open, whatever the names", async () => {
  const folder = join(scratchFolder(), "new");
  await league(
    "snake",
    "../a=greedy",
    "astar",
    "--rules",
    "solo",
    "--games",
    "2",
    "--ticks",
    "30",
    "--replays",
    folder,
  );
  const names = readdirSync(folder).sort();
  expect(names).toEqual(["game-1-1-_a.json", "game-1-2-astar.json", "game-2-1-_a.json", "game-2-2-astar.json"]);
  const replay = parseDocument(REPLAY_FORMAT, readFileSync(join(folder, names[1]), "utf8")).value;
  expect([replay.seats, recordingOf(replay).value.length]).toEqual([["astar"], 30]);
});

test.each([
  ["tictactoe perfect", "needs two entrants"],
  ["tictactoe perfect astar", "astar: there is no such file or folder, and it is none of random, house"],
  ["tictactoe perfect http://127.0.0.1:1", "a bot for tictactoe cannot be an address"],
  ["snake README.md", "README.md: it is not a .py, .js or .zip file, or an exported bot."],
  ["snake astar --size 3x30", "each from 4 to 100"],
  ["snake astar --replays README.md", "a file is in the way"],
  ["puzzle distance --ticks 5", "--ticks is only for snake."],
])("league %s is refused", async (words, message) => {
  expect(await league(...words.split(" "))).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
