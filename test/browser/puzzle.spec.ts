import { LESSONS } from "../../src/games/puzzle/lessons";
import {
  button,
  cell,
  cells,
  downloadFrom,
  expect,
  figure,
  HARDEST,
  RANDOM_BOARD,
  slider,
  status,
  TEXTBOOK,
  test,
  unfold,
} from "./harness";

const ONE_AWAY = "#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&rule=knight";

test("playing by hand counts moves, and has undo and a hint", async ({ page }) => {
  await page.goto(ONE_AWAY);
  await cell(page, 15).click();
  await expect(page.getByRole("listitem").filter({ hasText: /^Moves/ })).toHaveText("Moves1");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Move tile 6");
  await page.keyboard.press("q");
  await expect(status(page)).toContainText("You took 1 move.");
});

test("Solve finds a shortest solution of a fully random board, and plays it to the goal", async ({ page }) => {
  await page.goto(`#/puzzle?board=${RANDOM_BOARD}&speed=16`);
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("Shortest solution: 49 movesSolved.");
  expect((await cells(page)).filter((text) => text.endsWith("home"))).toHaveLength(15);
});

test("a hard solve shows its proven length and can be stopped, and an easy board then solves", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "Solve").click();
  await expect(status(page)).toContainText(/No solution is shorter than \d\d moves/);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
  await page.goto(ONE_AWAY);
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("Shortest solution: 1 move");
});

test("a pasted board is read, a wrong one is refused by line, and an unsolvable one is mended", async ({ page }) => {
  await page.goto("#/puzzle");
  await unfold(page, "Type or paste a board");
  await page.getByLabel("Tiles row by row").fill("0 1 2 3\n4 5 6 7\n8 9 10 10\n12 13 14 15");
  await button(page, "Use as board").click();
  await expect(page.getByRole("alert")).toContainText("Line 3: tile 10 appears twice and 11 is missing");
  await page.getByLabel("Tiles row by row").fill("_,1,2,3\n4,5,6,7\n8,9,10,11\n12,13,15,14");
  await button(page, "Use as board").click();
  await expect(status(page)).toContainText("unsolvable");
  await button(page, "Swap 15 and 14").click();
  await expect(status(page)).toContainText("Solved");
});

test("the textbook's 8-puzzle is explained step by step, and its tree exports", async ({ page }) => {
  await page.goto(TEXTBOOK);
  await expect(status(page)).toContainText("The start");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("It has the lowest f on the frontier, 0 + 5 = 5.");
  await expect(page.getByRole("region", { name: "Frontier" }).getByRole("row").nth(1)).toHaveText("#1u145");
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("The goal, in 5 moves");
  const svg = await downloadFrom(page, "Export SVG");
  const nodes = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("rect[rx]").length,
    svg,
  );
  await expect(figure(page, "Nodes")).toHaveText(`${nodes}`);
});

test("past the recorded steps the search runs on, and the page says so", async ({ page }) => {
  await page.goto(`#/puzzle?view=search&board=${RANDOM_BOARD}&setup=idastar/patterns`);
  await expect(page.getByText(/runs on at full speed. It ends with 49 moves/)).toBeVisible();
  await page.keyboard.press("End");
  await expect(slider(page)).not.toHaveValue("0");
  await expect(figure(page, "Bound")).toHaveText(/^4\d$/);
});

test("running out of a budget is a result in the race's table and its CSV", async ({ page }) => {
  await page.goto(
    `#/puzzle?view=race&board=${RANDOM_BOARD}&race=astar/patterns,bfs/distance,idastar/misplaced&stored=50000&nodes=200000`,
  );
  await button(page, "Start race").click();
  await expect(status(page)).toContainText("The race is over");
  const rows = (await downloadFrom(page, "Export CSV")).trim().split("\r\n");
  expect(rows[1]).toMatch(/^"A\*, Pattern databases","solved",49,"yes",\d+/);
  expect(rows[2]).toMatch(/^"Breadth-first","out of memory"/);
  expect(rows[3]).toMatch(/"out of nodes"/);
});

test("a time budget ends a search that would never finish", async ({ page }) => {
  await page.goto(`#/puzzle?view=race&board=${RANDOM_BOARD}&race=idastar/misplaced,idastar/distance&seconds=0.1&run=1`);
  await expect(page.getByRole("row", { name: /Misplaced/ })).toContainText("out of time");
});

test("a lesson opens and runs with one click", async ({ page }) => {
  await page.goto("#/puzzle");
  await unfold(page, "Lessons");
  await page.getByRole("link", { name: LESSONS[1].title }).click();
  await expect(page.getByText(LESSONS[1].text)).toBeVisible();
  await expect(page.getByRole("row", { name: /overestimates/ })).toContainText("30no");
});

test("the projector view enlarges the type, and gives the tree the screen", async ({ page }) => {
  await page.goto(TEXTBOOK);
  await button(page, "Full screen").click();
  await expect(page.locator("html")).toHaveCSS("font-size", "19.2px");
  expect((await page.locator("[data-stage] canvas").boundingBox()).width).toBeGreaterThan(1200);
  await button(page, "Leave full screen").click();
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
});

test("a double click on Solve does not stop it", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "Solve").dblclick();
  await expect(status(page)).toContainText(/Solving….*No solution is shorter/);
});

test("typed text outlasts a change of view and a reload, and a typed goal stays in the list", async ({ page }) => {
  await page.goto(ONE_AWAY);
  await unfold(page, "Type or paste a board");
  await page.getByLabel("Tiles row by row").fill(RANDOM_BOARD);
  await button(page, "Use as goal").click();
  await page.getByLabel("Goal", { exact: true }).selectOption("Snail");
  await page.getByLabel("Race", { exact: true }).check();
  await page.reload();
  await expect(page.getByLabel("Tiles row by row")).toHaveValue(RANDOM_BOARD);
  await expect(page.getByRole("option", { name: "Your own" })).toHaveAttribute("value", RANDOM_BOARD);
});

test("a refused budget moves nothing, and stops the race from starting", async ({ page }) => {
  await page.goto("#/puzzle?level=1&view=race");
  await unfold(page, "Budgets");
  const below = () => page.getByRole("heading", { name: "Shuffle" }).evaluate((heading) => heading.offsetTop);
  const before = await below();
  await page.getByLabel("Seconds").fill("soon");
  await button(page, "Start race").click();
  await expect(page.getByRole("alert")).toContainText("Give a number");
  await expect(page.getByLabel("Seconds")).toBeFocused();
  expect(await below()).toBe(before);
  await expect(status(page)).not.toContainText("over");
});

test("a pasted list lets one pick a board, and says where it is damaged", async ({ page }) => {
  await page.goto("#/puzzle?rule=classic");
  await unfold(page, "Type or paste a board");
  await page.getByLabel("Tiles row by row").fill("easy, 123456708\nhard, 867254301\nslip, 1 2 3 4 5 6 7 7 0");
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await page.getByLabel("Pick one of its 2 boards").selectOption("hard, line 2");
  await expect(cell(page, 0)).toHaveAccessibleName(/tile 8/);
});

test("the focus stays on the stage when the result's button goes", async ({ page }) => {
  await page.goto("#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&moves=q");
  await button(page, "New board").press("Space");
  await expect(page.getByRole("region", { name: "Stage" })).toBeFocused();
});

test("a race's file has a column for each figure on show", async ({ page }) => {
  await page.goto("#/puzzle?level=3&view=race&run=1");
  await expect(status(page)).toContainText("The race is over");
  const [header, first] = (await downloadFrom(page, "Export CSV")).split("\r\n");
  expect(header).toMatch(/^\ufeff"setup".*"most_held"$/);
  await expect(page.locator('[data-column="Most held"]').first()).toHaveText(first.split(",").at(-1));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 } });
  test("a paste's error comes into sight", async ({ page }) => {
    await page.goto("#/puzzle");
    await unfold(page, "Type or paste a board");
    await page.getByLabel("Tiles row by row").fill("1 2 3");
    await button(page, "Use as board").evaluate((each) => each.scrollIntoView({ block: "end" }));
    await button(page, "Use as board").click();
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  });
});
