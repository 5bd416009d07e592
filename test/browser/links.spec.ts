import { readFileSync } from "node:fs";
import { button, cell, cells, expect, goTo, slider, status, TEXTBOOK, test } from "./harness";

/** What each of the fixture's links holds, in today's words. */
const SHOWS = [
  ["O played top right", "win in 3", "You0 draws1", "Level 3 of 50", "a note"],
  ["Minimax26"],
  ["Shortest solution: 1 move"],
  ["It is the shallowest on the frontier, at g = 2"],
  ["The race is over", "24,517", "A* ×1.5", "An overestimate loses"],
  ["died: met astar head-on", "about to meet"],
  ["Round number 37.", "won, 429 to 71"],
  ["7 5 10 3 12 6 8 2 15 11 4 13 1 9 14 0"],
  ['return board.indexOf("");', "has not run"],
];

for (const [at, { link, step }] of JSON.parse(readFileSync("test/fixtures/links-v1.json", "utf8")).entries()) {
  test(`a link of version 1 opens, and so does the address that it leaves: ${link.slice(0, 50)}`, async ({
    page,
    browser,
  }) => {
    const fresh = await browser.newPage();
    for (const [tab, address] of [
      [page, () => link],
      [fresh, () => page.url()],
    ]) {
      await tab.goto(address());
      for (const text of SHOWS[at]) await expect(tab.locator("main")).toContainText(text);
      if (step !== undefined) await expect(slider(tab)).toHaveValue(`${step}`);
      await expect(tab.getByRole("alert")).toHaveCount(0);
    }
    await fresh.close();
  });
}

test("a slow reload loses nothing, though the address is written while it is on its way", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=rules&moves=04");
  await expect(slider(page)).toHaveValue("2");
  await page.route(page.url().split("#")[0], (route) => setTimeout(() => route.continue(), 1000));
  const moveAndReload = (target) => {
    target.click();
    location.reload();
  };
  await Promise.all([page.waitForEvent("load"), cell(page, 8).evaluate(moveAndReload)]);
  await expect(slider(page)).toHaveValue("4");
});

test("a reload at once loses nothing, even in a running snake game", async ({ page }) => {
  await page.goto("#/snake?seed=1&players=astar&run=1");
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(5);
  await page.reload();
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(5);
});

test("Back and Forward move between boards and pages, not between steps", async ({ page }) => {
  await page.goto(TEXTBOOK);
  await expect(status(page)).toContainText("The start");
  for (let step = 0; step < 3; step++) await button(page, "Step forward").click();
  await page.waitForURL(/step=3/);
  await page.getByLabel("Board", { exact: true }).check();
  await page.waitForURL((url) => !url.hash.includes("view="));
  const first = await cells(page);
  await button(page, "Random").click();
  const second = await cells(page);
  await goTo(page, "Snake");
  await page.goBack();
  await expect.poll(() => cells(page)).toEqual(second);
  await page.goBack();
  await expect.poll(() => cells(page)).toEqual(first);
  await page.goBack();
  await expect(status(page)).toContainText("Expanding #4");
  await page.goForward();
  await expect.poll(() => cells(page)).toEqual(first);
});

test("the header returns to a page as it was left", async ({ page }) => {
  await page.goto("#/tictactoe?moves=04");
  await cell(page, 0).waitFor();
  await goTo(page, "Puzzle");
  await goTo(page, "Tic-tac-toe");
  await expect(slider(page)).toHaveValue("2");
});

test("a faulty link gets its cause and a working page", async ({ page }) => {
  const link = "#/snake?t=3&game=abc.def";
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("cut off or was edited");
  await expect(status(page)).toBeVisible();
  expect(page.url()).toContain(link);
});

test("Back returns to a snake game that was replaced while it ran", async ({ page }) => {
  await page.goto("#/snake?seed=1&players=astar&run=1");
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(5);
  await button(page, "New game").click();
  await page.waitForURL((url) => !url.hash.includes("seed=1&"));
  await page.goBack();
  await expect.poll(async () => Number(await slider(page).inputValue())).toBeGreaterThan(5);
});

test("an embedded page shows its stage alone, and leaves saved data alone", async ({ page, staticHost }) => {
  await page.goto("#/tictactoe?opponent=rules&moves=048263");
  const copied = page.evaluate(() => new Promise((done) => Object.assign(navigator.clipboard, { writeText: done })));
  await button(page, "Copy embed code").click();
  const snippet = await copied;
  staticHost.pages["/course.html"] = snippet;
  await page.goto(`${staticHost.url}course.html`);
  const frame = page.frameLocator("iframe");
  await cell(frame, 7).click();
  await expect(status(frame)).toContainText("You win");
  await expect(frame.getByRole("navigation")).toHaveCount(0);
  await expect(frame.getByText("The ladder")).toBeHidden();
  await page.goto(/src="(.*?)"/.exec(snippet)[1].replaceAll("&amp;", "&"));
  await cell(page, 7).click();
  await expect(status(page)).toContainText("You win");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
