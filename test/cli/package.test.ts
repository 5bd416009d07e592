import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { expectExamplesToRun } from "../library/manual";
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
  return { home, tarball };
}

/** What a bundler makes of a program that imports only `search`. */
async function bundleSearch(home) {
  const entry = join(home, "entry.js");
  writeFileSync(entry, 'import { search } from "plyground"; globalThis.search = search;');
  const options = { write: false, minify: true, lib: { entry, formats: ["iife"], name: "app" } };
  const [{ output }] = await build({ root: home, configFile: false, logLevel: "silent", build: options });
  return output[0].code;
}

test("the package, installed elsewhere, solves, searches, holds a league, serves the page and is a library", async () => {
  const { home, tarball } = packAndInstall();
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

  expectExamplesToRun(home);
  const bundle = await bundleSearch(home);
  expect(bundle).not.toMatch(/react|WebAssembly|python|playouts/i);
  expect(gzipSync(bundle).length).toBeLessThan(8000);
  const problem = "{ start: 1, isGoal: (n) => n === 8, successors: (n) => [[2 * n, 1]] }";
  expect(runInNewContext(`${bundle}; search(${problem}).cost`)).toBe(3);
  execSync(`npx --no -- publint "${tarball}" --strict`);
  execSync(`npx --no -- attw "${tarball}" --profile esm-only`);
}, 300_000);

// It installs every development package and builds, which takes minutes.
test.runIf(process.env.CI)(
  "the package installs from a git address",
  () => {
    const [source, home] = [scratchFolder(), scratchFolder()];
    const files = execSync("git ls-files --cached --others --exclude-standard", { encoding: "utf8" })
      .trim()
      .split("\n");
    for (const name of files.filter(existsSync)) cpSync(name, join(source, name));
    const commit = "git -c user.name=test -c user.email=test@example.org commit -qm source";
    execSync(`git init -q && git add -A && ${commit}`, { cwd: source });
    writeFileSync(join(home, "package.json"), "{}");
    execSync(`npm install --prefer-offline --no-audit --no-fund "git+${pathToFileURL(source)}"`, { cwd: home });
    expectExamplesToRun(home);
  },
  900_000,
);
