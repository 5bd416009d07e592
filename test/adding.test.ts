// The manual's worked example, added to a copy of the source.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const manual = readFileSync("docs/adding.md", "utf8");
const copy = mkdtempSync(join(tmpdir(), "plyground-"));
const openTab = async (link) => (await import(join(copy, "test/pages/tab.ts"))).openTab(link);

/** The added imports go at the top, and the added row after the line before it. */
function addRows(section) {
  const [path, ...lines] = section.trimEnd().split("\n");
  const imports = lines.filter((line) => line.startsWith("+import")).map((line) => `${line.slice(1)}\n`);
  const [before, row] = lines.slice(-2).map((line) => `\n${line.slice(1)}`);
  const source = readFileSync(path, "utf8");
  for (const line of lines.filter((each) => each.startsWith(" "))) expect(source).toContain(line.slice(1));
  writeFileSync(join(copy, path), imports.join("") + source.replace(before, before + row));
}

beforeAll(() => {
  const configs = readdirSync(".").filter((name) => /^(tsconfig.*|package)\.json$|\.config\.ts$/.test(name));
  for (const path of ["src", "docs/examples", "test/pages/tab.ts", ...configs])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  for (const [, path, source] of manual.matchAll(/```tsx?\n\/\/ (\S+)\n(.*?)```/gs)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), source);
  }
  /```diff\n(.*?)```/s.exec(manual)[1].split("--- ").slice(1).forEach(addRows);
});
afterAll(() => rmSync(copy, { recursive: true }));

test("it passes the type checker", () => {
  const tsc = resolve("node_modules/typescript/bin/tsc");
  const options = ["--project", "tsconfig.page.json", "--incremental", "false", "--composite", "false"];
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...options], { cwd: copy, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

test("whoever leaves multiples of four beats perfect, and climbs a ladder of Nim's own", async () => {
  const tab = await openTab("#/nim?opponent=perfect");
  for (let turn = 0; turn < 4; turn++) {
    tab.page.game.play(Number.parseInt(tab.page.game.getState().positions.at(-1), 10) % 4);
    await tab.wait(600);
  }
  expect(tab.page.game.getState().positions.at(-1)).toBe("0O");
  expect(JSON.parse(tab.local.get("plyground.ladder.nim")).records.perfect.wins).toBe(1);
  await tab.go("#/nim?view=search&board=4X");
  await tab.settle();
  expect(tab.page.tree.search.getState().result.trace.values[0]).toBe(-1);
});

test("a bot is tried on the Bots page, and ranked in a league", async () => {
  const source = "const move = (sticks) => sticks % 4 || 1;";
  const tab = await openTab("#/bots?kind=nim&opponent=perfect");
  tab.page.draft.edit({ source });
  tab.page.trials.run();
  await tab.settle();
  expect(tab.page.trials.current().outcome()).toBe("It won 10 of 20 rounds");

  await tab.go("#/league?game=nim&players=perfect&games=6");
  tab.page.add([{ name: "fours", kind: "code", source }]);
  tab.page.contest.run();
  await tab.settle();
  expect(tab.page.contest.getState().standings.map(({ figures }) => figures.wins)).toEqual([3, 3]);
});
