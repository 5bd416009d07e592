import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { button, downloadFrom, expect, isControlled, status, test, writeBot } from "./harness";

test.use({ serviceWorkers: "allow" });

test("Python is fetched only when it is first run, and then works offline", async ({ page, context, errors }) => {
  const fetched = [];
  context.on("request", (request) => /python/i.test(new URL(request.url()).pathname) && fetched.push(request.url()));
  await page.goto("#/bots");
  await isControlled(page);
  expect(fetched).toEqual([]);
  await page.getByLabel("Language").selectOption("Python");
  // The download is held back, as on loopback its notice could come and go between two looks.
  const held = [];
  await context.route(/python.*\.image$/, (route) => held.push(route), { times: 1 });
  await button(page, "Run bot").click();
  await expect.poll(() => held.length).toBe(1);
  await expect(page.getByRole("alert")).toContainText("Loading Python");
  await held[0].continue();
  await expect(status(page)).toContainText("The match is won");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await context.setOffline(true);
  await page.reload();
  await expect(page.locator(".cm-line span", { hasText: /^def$/ }).first()).toBeVisible();
  await writeBot(page, "import os\ndef move(board, me):\n    print('my mark is', me)\n    os.system('')");
  await button(page, "Run bot").click();
  await expect(page.getByText("line 4, raised PermissionError: a bot cannot start a process")).toBeVisible();
  await expect(page.getByText(/^my mark is [XO]/)).toBeVisible();
  errors.length = 0;
});

test("a site's zip in both languages gives the command's table", async ({ page }, info) => {
  const files = {
    "Ada Lovelace_11_assignsubmission_file_/bot.py":
      "import random, helper\ndef move(board, me): return random.choice(helper.free(board))",
    "Ada Lovelace_11_assignsubmission_file_/helper.py":
      "def free(board): return [int(at) for at in set('012345678') if not board[int(at)]]",
    "Bo_12_assignsubmission_file_/bot.js": 'export const move = (board) => board.indexOf("");',
    "Cy_13_assignsubmission_file_/bot.py": "import js\ndef move(board, me): js.fetch('/')",
    "Dee_14_assignsubmission_file_/essay.pdf": "",
  };
  const zip = info.outputPath("class.zip");
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(zip, zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))));
  await page.goto("#/league?players=house");
  await page.locator("input[type=file]:not([webkitdirectory])").setInputFiles(zip);
  await expect(page.getByRole("region", { name: "Not entered" })).toContainText("only essay.pdf");
  await button(page, "Run league").click();
  await expect(status(page)).toContainText("first");
  const words = ["dist/cli/plyground.js", "league", "tictactoe", zip, "house", "--csv"];
  const csv = await downloadFrom(page, "Export CSV");
  // A download has a byte-order mark, for Excel.
  expect(csv).toBe(`\ufeff${execFileSync(process.execPath, words, { encoding: "utf8", stdio: "pipe" })}`);
  expect(csv).toContain("Cy, line 1, imports js, which is not available");
});
