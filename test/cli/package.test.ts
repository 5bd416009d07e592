import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, scratchFolder, serving } from "./command";

function packAndInstall() {
  const [source, home] = [scratchFolder(), scratchFolder()];
  // From a copy with no scripts: npm 10 runs `prepare` whatever it is told, which would rebuild under the other tests.
  for (const name of readdirSync(".").filter((each) => !/^(\.git|node_modules|test-results)$/.test(each)))
    cpSync(name, join(source, name), { recursive: true });
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = join(source, execSync("npm pack --silent", { cwd: source, encoding: "utf8" }).trim());
  writeFileSync(join(home, "package.json"), "{}");
  execSync(`npm install --prefer-offline --no-audit --no-fund --engine-strict "${tarball}"`, { cwd: home });
  return home;
}

test("the package, installed elsewhere, solves, searches, holds a league and serves the page", async () => {
  const home = packAndInstall();
  const run = (words, input) =>
    jsonLines(execSync(`npx --no plyground ${words} --json`, { cwd: home, input, encoding: "utf8", stdio: "pipe" }));

  expect(run("solve", "6 1 2 3 4 5 0 7 8 9 10 11 12 13 14 15")).toMatchObject([{ moves: "q", optimal: true }]);
  expect(run("search -", "start: S\ngoal: G\nS - A: 2\nA - G: 3\nS - G: 6")).toMatchObject([{ cost: 5 }]);

  writeFileSync(join(home, "first.js"), 'function move(board) { return board.indexOf(""); }');
  expect(run("league tictactoe first.js hunter --games 2 --seed 1").map(({ name }) => name)).toEqual([
    "hunter",
    "first",
  ]);

  const { ports } = await serving([], { command: join(home, "node_modules/plyground/dist/cli/plyground.js") });
  const get = async (path) => (await fetch(`http://127.0.0.1:${ports.web}/${path}`)).text();
  const [script] = /assets\/[^"]+\.js/.exec(await get(""));
  expect(await get(script)).toBe(readFileSync(join("dist/web", script), "utf8"));
});
