import { readFileSync } from "node:fs";
import {
  button,
  cell,
  downloadFrom,
  expect,
  figure,
  goTo,
  slider,
  status,
  test,
  unfold,
  upload,
  writeBot,
} from "./harness";

const FIRST_FREE = 'function move(board) { console.log("free:", board.indexOf("")); return board.indexOf(""); }';
const code = (page) => page.getByRole("textbox", { name: "The bot's code" });
const saved = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("plyground.bot:"))
      .map(([, text]) => JSON.parse(text).source),
  );

test("the editor and the sandbox load only when needed", async ({ page }) => {
  const loaded = [];
  page.context().on("request", (request) => loaded.push(request.url()));
  await page.goto("#/tictactoe?you=O");
  await expect(slider(page)).toHaveValue("1");
  expect(loaded.join()).not.toMatch(/Editor|sandbox|wasm/);
  await goTo(page, "Bots");
  await code(page).waitFor();
  expect(loaded.join()).toMatch(/Editor/);
  expect(loaded.join()).not.toMatch(/sandbox|\.wasm/);
});

test("the starter wins the flag with room to improve, and a lost round is one click away", async ({ page }) => {
  await page.goto("#/bots");
  await button(page, "Run bot").click();
  await expect(figure(page, "Best possible")).toHaveText("439.7");
  await expect(page.locator("code", { hasText: "VolgaCTF{" })).toBeVisible();
  expect(Number(await figure(page, "Your score").textContent())).toBeLessThan(427);
  await page
    .getByRole("region", { name: /lost round/ })
    .getByRole("link")
    .first()
    .click();
  await expect(status(page)).toContainText("house wins");
});

/** Those that depend on the browser's own stack, memory and workers. The rest are tested with the sandbox. */
const FAULTS = {
  "endless recursion": ["function move() {\n  return 1 + move();\n}", /called functions too deeply/],
  "endless allocation": [
    'function move() { const all = []; for (;;) all.push("x".repeat(1e6)); }',
    /ran out of its 64 MB/,
  ],
  "a long built-in call": ['function move() { new Array(4e9).join(""); }', /stopped after 10 s/],
};

test("a fault shows what was printed, and the caret goes to its line only when asked", async ({ page }) => {
  await page.goto("#/bots");
  await writeBot(page, 'function move() {\nconsole.log("so far");\nthrow new Error("oops");\n}\n// ');
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("alert")).toContainText(/line 3, threw Error: oops.*so far/);
  await expect(page.locator(".cm-activeLine")).toHaveText("// ");
  await button(page, "Go to line 3").click();
  await expect(page.locator(".cm-activeLineGutter").first()).toHaveText("3");
});

test("a double click on Save saves, and one on Delete deletes one bot", async ({ page }) => {
  await page.goto("#/bots");
  await writeBot(page, FIRST_FREE);
  await page.getByLabel("Open").selectOption("starter");
  await button(page, "Save").dblclick();
  expect(await saved(page)).toHaveLength(2);
  await button(page, "Delete").dblclick();
  expect(await saved(page)).toEqual([FIRST_FREE]);
});

for (const [name, [source, message]] of Object.entries(FAULTS)) {
  test(`${name} gets a clear message, and a good bot runs straight afterwards`, async ({ page }) => {
    const isStuck = name === "a long built-in call";
    if (isStuck) await page.clock.install();
    await page.goto("#/bots");
    await writeBot(page, source);
    await button(page, "Run bot").click();
    // The watchdog's ten seconds need not be real ones.
    await expect(async () => {
      if (isStuck) await page.clock.fastForward(5000);
      expect(await page.getByRole("alert").count()).toBe(1);
    }).toPass({ intervals: [500] });
    await expect(page.getByRole("alert")).toHaveText(message);
    await writeBot(page, FIRST_FREE);
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(
      page.getByRole("region", { name: "The bot's log" }).or(figure(page, "Your score")).first(),
    ).toBeVisible();
  });
}

test("Tab leaves the editor", async ({ page }) => {
  await page.goto("#/bots");
  await code(page).click();
  await page.keyboard.press("Tab");
  await expect(button(page, "Run bot")).toBeFocused();
});

test("a saved bot plays its author, keeps its state, and logs beside its move", async ({ page }) => {
  await page.goto("#/bots");
  await writeBot(
    page,
    'let calls = 0; function move(board) { console.log("call", ++calls); return board.indexOf(""); }',
  );
  await button(page, "Play against it").click();
  for (const [index, log] of [
    [8, "call 1"],
    [7, "call 2"],
  ]) {
    await cell(page, index).click();
    await expect(page.getByRole("region", { name: "The bot's log" })).toHaveText(log);
  }
});

test("an overestimating heuristic is shown a board that proves it", async ({ page }) => {
  await page.goto("#/bots?kind=puzzle");
  await writeBot(
    page,
    "const estimate = (board, { goal }) => 3 * board.filter((tile, at) => tile && tile !== goal[at]).length;",
  );
  await button(page, "Run bot").click();
  await expect(page.getByText("it says 3 for this board, which is 1 move from the goal")).toBeVisible();
  await expect(page.getByRole("row", { name: /Pattern databases/ })).toContainText("yes");
  await button(page, "Step through it").click();
  await expect(status(page)).toContainText("The start");
});

test("the snake starter gets a league table, and a death is one click from its tick", async ({ page }) => {
  await page.goto("#/bots?kind=snake");
  await button(page, "Run bot").click();
  await expect(page.getByRole("row").nth(1)).toContainText("astar");
  const death = page.getByRole("region", { name: "Your deaths" }).getByRole("link").first();
  const tick = /tick (\d+)/.exec(await death.textContent())[1];
  await death.click();
  await expect(slider(page)).toHaveValue(tick);
  await unfold(page, "This tick");
  await expect(page.getByRole("row", { name: /^My snake/ })).toContainText("died");
});

test("code from a file is shown, not run, and replaces no saved bot", async ({ page }) => {
  await page.goto("#/bots");
  await writeBot(page, FIRST_FREE);
  const file = await downloadFrom(page, "Export");
  await upload(page, "theirs.json", file.replace("free:", "theirs:"));
  await expect(code(page)).toContainText("theirs:");
  await expect(status(page)).toContainText("has not run");
  expect(page.workers()).toEqual([]);
  await button(page, "Save").click();
  expect((await saved(page)).sort()).toEqual([FIRST_FREE, FIRST_FREE.replace("free:", "theirs:")]);
});

test("a link that chooses a bot brings its code to a fresh browser, and waits to be asked", async ({
  page,
  browser,
}) => {
  await page.goto("#/bots");
  await writeBot(page, FIRST_FREE);
  await button(page, "Play against it").click();
  await page.getByLabel("Play O, second").check();
  await page.waitForURL(/you=O.*with=/);
  const fresh = await browser.newPage();
  const workers = [];
  fresh.on("worker", (worker) => workers.push(worker.url()));
  await fresh.goto(page.url());
  await expect(fresh.getByRole("region", { name: "Code in this link" })).toContainText(FIRST_FREE);
  expect(workers.join()).not.toContain("sandbox");
  expect(await saved(fresh)).toEqual([]);
  await button(fresh, "Save a copy and open the link").click();
  await expect(cell(fresh, 0)).toHaveAccessibleName(/: X/);
  await fresh.close();
});

test("two tabs keep each other's bots, and follow each other's edits", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("#/bots?kind=snake");
  await other.goto("#/bots?kind=puzzle");
  await writeBot(page, "// one");
  await writeBot(other, "// two");
  await expect.poll(async () => (await saved(page)).sort()).toEqual(["// one", "// two"]);
  await other.getByLabel("Kind of bot").selectOption("snake");
  await expect(code(other)).toHaveText("// one");
  await writeBot(other, "// three");
  await expect(code(page)).toHaveText("// three");
  await page.reload();
  await expect(code(page)).toHaveText("// three");
});

for (const [state, name] of [
  ["full", "QuotaExceededError"],
  ["blocked", "SecurityError"],
]) {
  test(`when storage is ${state} the page says so and keeps the text`, async ({ page }) => {
    await page.addInitScript((error) => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", error);
      };
    }, name);
    await page.goto("#/bots");
    await writeBot(page, FIRST_FREE);
    await expect(page.getByRole("alert")).toContainText(`storage is ${state}`);
    await goTo(page, "Puzzle");
    await goTo(page, "Bots");
    await expect(code(page)).toHaveText(FIRST_FREE);
  });
}

test("stored data of version 1 opens, damaged data is set aside, and newer data is left alone", async ({ page }) => {
  const stored = {
    "plyground.settings": readFileSync("test/fixtures/settings-v1.json", "utf8"),
    "plyground.bot:a": readFileSync("test/fixtures/bot-v1.json", "utf8"),
    "plyground.bot:b": '{"format":"plyground-bot","vers',
    "plyground.bot:c": '{"format":"plyground-bot","version":2}',
  };
  await page.goto("#/");
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await goTo(page, "Bots");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Name")).toHaveValue("First free");
  await expect(page.getByRole("alert")).toHaveText([/set aside/, /newer plyground/]);
  expect((await page.evaluate(() => Object.values(localStorage))).sort()).toEqual(Object.values(stored).sort());
});
