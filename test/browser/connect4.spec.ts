import { button, cell, expect, slider, status, test } from "./harness";

test("a stone drops by a tap anywhere in its column or by its key, and perfect answers from its book", async ({
  page,
}) => {
  await page.goto("#/connect4?opponent=perfect&you=O");
  await expect(status(page)).toContainText("X played column 4");
  await cell(page, 0).click();
  await expect(cell(page, 35)).toHaveAccessibleName(/: O$/);
  await expect(slider(page)).toHaveValue("3");
  await page.keyboard.press("7");
  await expect(cell(page, 41)).toHaveAccessibleName(/: O$/);
});

test("the review shows what was better, and the game goes on from there", async ({ page }) => {
  await page.goto("#/connect4?opponent=tactics&seed=1&moves=15253575");
  await button(page, "See the losing move").click();
  await expect(cell(page, 38)).toHaveAccessibleName(/win in 1$/);
  await cell(page, 38).click();
  await expect(status(page)).toContainText("You win");
});

test("an analysis says that it is not yet sure, and Stop stops it", async ({ page }) => {
  await page.goto("#/connect4?view=analysis");
  await expect(status(page)).toContainText(/not (yet )?sure/i);
  await expect(cell(page, 38)).toHaveAccessibleName(/win$/);
  await button(page, "Stop").click();
  await expect(button(page, "Stop")).toBeHidden();
  for (const key of "445566") await page.keyboard.press(key);
  await expect(cell(page, 37)).toHaveAccessibleName(/win in 1$/);
});

test("a review that cannot reach the losing move says since when the game was lost", async ({ page }) => {
  await page.goto("#/connect4?opponent=depth4&seed=1&moves=1311757426");
  await button(page, "See the review").click();
  await expect(status(page)).toContainText("X was already lost after move 5");
});

test("against perfect's own start, the review says that no move would have helped", async ({ page }) => {
  await page.goto("#/connect4?opponent=perfect&you=O&moves=4141414");
  await button(page, /See the/).click();
  await expect(status(page)).toContainText("O was already lost from the start");
});

test("an analysis names the move that was played, where another was better", async ({ page }) => {
  await page.goto("#/connect4?view=analysis&moves=15253575&t=6");
  await expect(status(page)).toContainText(/X played column 7 here: a loss in 2\. Better is column 4: a win in 1/);
});

test("a search that is too large says what to change", async ({ page }) => {
  await page.goto("#/connect4?view=search&algorithm=minimax&depth=9");
  await expect(status(page)).toContainText("Lower the depth limit");
});

test("Monte Carlo search ends on its choice, and has nothing to do in a finished game", async ({ page }) => {
  await page.goto("#/connect4?view=search&algorithm=mcts&moves=152535&step=500");
  await expect(status(page)).toContainText("choice for X: column 4");
  await page.goto("#/connect4?view=search&algorithm=mcts&moves=1212121");
  await expect(status(page)).toContainText("nothing to search");
});

test("the lesson's shallow search takes the middle, and its deeper one sees that lose", async ({ page }) => {
  await page.goto("#/connect4?opponent=depth2&moves=5333445544673&t=9&lesson=1");
  await page.getByRole("link", { name: /What it saw/ }).click();
  await expect(status(page)).toContainText(/choice for O: column 4\.$/);
  await page.goBack();
  await page.getByRole("link", { name: /What it missed/ }).click();
  await expect(status(page)).toContainText(/sees a loss \(past \+1000\) after .*column 4/);
  await expect(page.getByText("beyond its horizon")).toBeVisible();
});

test("the search of a finished game leads to the move before", async ({ page }) => {
  await page.goto("#/connect4?view=search&moves=1212121");
  await button(page, "Search the move before").click();
  await expect(status(page)).toContainText("X is to move");
});
