import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";

/** Lints one file under the project's rules, in a scratch folder. */
function lint(path, source) {
  const folder = mkdtempSync(join(tmpdir(), "plyground-"));
  for (const file of ["biome.json", "pure.grit", ".gitignore"]) cpSync(file, join(folder, file));
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), source);
  const { status } = spawnSync(process.execPath, [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", path], {
    cwd: folder,
  });
  rmSync(folder, { recursive: true });
  return status;
}

test.each([
  ["src/games/snake/a.ts", "../../search/job", 0],
  ["src/views/snake/a.ts", "../../quine/text", 0],
  ["src/search/a.ts", "../games/bot", 1],
  ["src/common/a.ts", "../search/job", 1],
  ["src/sandbox/a.ts", "../league/league", 1],
  ["src/games/snake/a.ts", "../../sessions/snake/arena", 1],
  ["src/pages/snake/a.ts", "../../shell/ui/keys", 0],
  ["src/pages/snake/a.ts", "../../league/league", 0],
  ["src/pages/snake/a.ts", "../puzzle/state", 1],
  ["src/pages/snake/a.ts", "../../pages/puzzle/state", 1],
  ["src/shell/ui/a.ts", "../../views/snake/paint", 1],
  ["src/league/a.ts", "../workers/lane", 1],
  ["src/league/a.ts", "../marking/mark", 1],
  ["src/marking/a.ts", "../league/league", 0],
  ["src/marking/a.ts", "../workers/lane", 1],
  ["src/cli/a.ts", "../league/league", 0],
  ["src/cli/a.ts", "../workers/lane", 1],
  ["src/sessions/a.ts", "../quine/text", 1],
])("%s importing %s makes the linter exit %i", (path, module, status) => {
  expect(lint(path, `import { a } from "${module}";\nexport const b = a;\n`)).toBe(status);
});

test.each(["Math.random()", "Date.now()"])("a game may not call %s", (call) => {
  expect([
    lint("src/games/a.ts", `export const a = ${call};\n`),
    lint("src/shell/a.ts", `export const a = ${call};\n`),
  ]).toEqual([1, 0]);
});
