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
  await button(page, "Stop").click();
  await expect(button(page, "Stop")).toBeHidden();
  for (const key of "445566") await page.keyboard.press(key);
  await expect(cell(page, 37)).toHaveAccessibleName(/win in 1$/);
});
