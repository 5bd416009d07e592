import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { csvParse } from "d3-dsv";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { SOUND } from "../marking/sound";
import { COMMAND, eventually, jsonLines, run, scratchFolder, start } from "./command";

const sound = (task, language = "python") =>
  SOUND.find((each) => each.task === task && each.language === language).source;
const BACKWARDS = sound("bfs").replace("[::-1]", "");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function classZip() {
  const files = {
    "Ada Lovelace_1_assignsubmission_file_/search.py": `\ufeff${sound("dfs")}\n${BACKWARDS}`.replaceAll("\n", "\r\n"),
    "Bo_2_assignsubmission_file_/dfs.py": sound("dfs"),
    "Bo_2_assignsubmission_file_/bfs.py": sound("bfs"),
    "Bo_2_assignsubmission_file_/main.py": "from bfs import bfs\nbfs(input())",
    "=Cy_3_assignsubmission_file_/search.js": sound("bfs", "javascript"),
    "Dee_4_assignsubmission_file_/search.py": "def bfs(problem)\n",
    "Eve_5_assignsubmission_file_/notes.py": "print('to do')",
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  return join(folderOf({ "class.zip": zip }), "class.zip");
}

test("a class's zip gives a line for each student and task, on any number of cores", async () => {
  const zip = classZip();
  const [one, three] = await Promise.all(["1", "3"].map((jobs) => run(["check", zip, "--json", "--jobs", jobs])));
  expect([one.code, one.stdout]).toEqual([0, three.stdout]);
  const lines = jsonLines(one.stdout);
  expect(lines.map(({ name, file, task, passed }) => `${name} ${file.split("/")[1]} ${task} ${passed}`)).toEqual([
    "=Cy search.js bfs true",
    "Ada Lovelace search.py dfs true",
    "Ada Lovelace search.py bfs false",
    "Bo dfs.py dfs true",
    "Bo bfs.py bfs true",
    "Dee search.py bfs false",
    "Eve notes.py null false",
  ]);
  expect(lines[0]).toMatchObject({ reason: null, example: null });
  expect(JSON.parse((await run(["search", "--json"], lines[2].example)).stdout).path).toEqual(["S", "G"]);
});

test("the table and the CSV count a task that was asked for and is missing", async () => {
  const words = ["check", classZip(), "--tasks", "bfs,dfs"];
  const [text, csv] = await Promise.all([run(words), run([...words, "--csv"])]);
  expect(text.stdout).toContain(
    "Ada Lovelace\n  bfs: returned G → S, which runs backwards.\n  A path begins at the start.\n\n    start: S",
  );
  expect(text.stdout).toMatch(
    /name +dfs +bfs +passed\n=Cy +FAIL +pass +1\nAda Lovelace +pass +FAIL +1\nBo +pass +pass +2\n/,
  );
  expect(csvParse(csv.stdout)[0]).toEqual({
    name: "'=Cy",
    dfs: "0",
    bfs: "1",
    passed: "1",
    reasons: "dfs: there is no function named dfs.",
    file: "'=Cy_3_assignsubmission_file_/search.js",
  });
});

test("a function that hangs inside a built-in one costs only its own mark", async () => {
  const folder = folderOf({ "ada.py": `def dfs(problem): return sum(range(10**13))\n${sound("bfs")}` });
  const lines = jsonLines((await run(["check", join(folder, "ada.py"), "--json"])).stdout);
  expect(lines).toMatchObject([
    { passed: false, reason: expect.stringContaining("was stopped after 10 s") },
    { passed: true },
  ]);
});

test("Ctrl-C ends the marking at once, and says how far it came", async () => {
  const hanging = "def dfs(problem): return sum(range(10**13))";
  const { child, printed, ended } = start(["check", folderOf({ "a.py": hanging, "b.py": hanging }), "--jobs", "1"]);
  await eventually(() => expect(printed.stderr).toContain("2 entrants"));
  await new Promise((resolve) => setTimeout(resolve, 2000));
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("Stopped after 0 of 2 entrants.") });
});

test.each([
  ["a file for each task", { "bfs.py": BACKWARDS, "ucs.py": sound("ucs"), "astar.py": sound("astar") }, [0, 1, 1]],
  ["one file", { "hw1.js": sound("astar", "javascript") }, [0, 0, 1]],
  ["two versions", { "old.py": sound("bfs"), "new.py": sound("bfs") }, [0, 0, 0]],
  ["no code", { "report.pdf": "" }, [0, 0, 0]],
])("the manual's run_autograder marks %s", (_, files, scores) => {
  const root = folderOf({
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`submission/${name}`, text])),
    "results/stdout": "",
  });
  const [, script] = /`run_autograder`:\n\n```sh\n(.*?)```/s.exec(readFileSync("docs/assignments.md", "utf8"));
  const local = script
    .replaceAll("/autograder", root)
    .replace("plyground check", `"${process.execPath}" "${COMMAND}" check`);
  spawnSync("bash", ["-c", local]);
  expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"))).toEqual({
    tests: ["bfs", "ucs", "astar"].map((name, at) => ({
      name,
      score: scores[at],
      max_score: 1,
      output: expect.stringMatching(`^${name}: .`),
    })),
  });
});

test.each([
  [() => [classZip(), "--gradescope"], "--gradescope marks one entrant, and here are 5"],
  [() => ["nowhere.py"], "nowhere.py: there is no such file or folder."],
  [() => [classZip(), "--tasks", "bfs,dijkstra"], '"dijkstra" is none of dfs, bfs'],
  [() => [classZip(), "--json", "--csv"], "cannot be used with"],
])("bad input is refused: %#", async (words, message) => {
  expect(await run(["check", ...words()])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
