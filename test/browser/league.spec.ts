import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { button, downloadFrom, expect, slider, status, test } from "./harness";

const CLASS = {
  "=1+1.js": 'function move(board) { return board.indexOf(""); }',
  "dice.js":
    "function move(board) { const free = [...board.keys()].filter((at) => !board[at]); return free[Math.floor(Math.random() * free.length)]; }",
  "typo.js": "function move() {\r\n  return bord;\r\n}",
};

test("a folder of bots gives the command's table, and a game opens from it", async ({ page }, info) => {
  const folder = info.outputPath("class");
  mkdirSync(folder, { recursive: true });
  for (const [name, source] of Object.entries(CLASS)) writeFileSync(`${folder}/${name}`, source);
  await page.goto("#/league?players=house");
  await page.locator("[webkitdirectory]").setInputFiles(folder);
  await expect(status(page)).toContainText("4 entrants");
  expect(page.workers()).toEqual([]);
  await button(page, "Run league").click();
  await expect(status(page)).toContainText("first");
  const csv = await downloadFrom(page, "Export CSV");
  // A download has a byte-order mark, for Excel.
  expect(csv.replace(/^\ufeff/, "")).toBe(
    execFileSync(process.execPath, ["dist/cli/plyground.js", "league", "tictactoe", folder, "house", "--csv"], {
      encoding: "utf8",
      stdio: "pipe",
    }),
  );
  expect(csv).not.toMatch(/^"?=/m);

  await page.getByTitle("dice against house").click();
  await page.getByRole("button", { name: /^Round 2 / }).click();
  await page.reload();
  await expect(status(page)).toContainText("house is X, and dice is O");
  await expect(slider(page)).toHaveAttribute("max", /^[5-9]$/);
  await page.goBack();
  await expect(page.getByRole("row", { name: /^4 typo/ })).toContainText("line 2");
});
