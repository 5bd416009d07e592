import { button, cell, cells, expect, figure, slider, status, test, unfold } from "./harness";

const marks = async (page) => (await cells(page)).map((text) => (text.startsWith("empty") ? "." : text)).join("");

test("a fork beats rules, by mouse, digit and grid keys, and the losing move is pointed out", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=rules");
  await cell(page, 0).click();
  await expect(status(page)).toContainText("O played centre, by rule 3, take the centre");
  await page.keyboard.press("9");
  await expect(status(page)).toContainText("O played top right");
  await cell(page, 0).focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("by rule 2");
  await page.keyboard.press("8");
  await expect(status(page)).toContainText("You win");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("You beat rulesNext: perfect");
  await expect(page.getByText("Move 4 lost the game: O played top right.")).toBeVisible();
  await button(page, "Show what was better").click();
  await expect(cell(page, 1)).toHaveAccessibleName(/draw in 6/);
  await expect(cell(page, 2)).toHaveAccessibleName(/loss in 4/);
});

test("the reply to a game that was replaced never lands", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=rules");
  await cell(page, 0).waitFor();
  for (const key of ["5", "n", "2"]) await page.keyboard.press(key);
  // The old reply, a corner, was due first.
  await expect(slider(page)).toHaveValue("2");
  expect(await marks(page)).toBe(".X..O....");
});

test("with the AI first it moves, also after a restart", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=rules");
  await page.getByLabel("Play O, second").check();
  await expect.poll(() => marks(page)).toBe("....X....");
  await cell(page, 0).click();
  await button(page, "New game").click();
  await expect.poll(() => marks(page)).toBe("....X....");
});

test("one can step back and play on from there", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=rules&moves=0482&t=2");
  await cell(page, 1).click();
  await expect.poll(() => marks(page)).toBe("XXO.O....");
});

test("a position can be set up, and an impossible one is refused with the reason", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=perfect&you=O");
  await unfold(page, "Set up a position");
  await page.getByLabel("Mark cells, or type").fill("XXX/.../...");
  await button(page, "Use position").click();
  await expect(page.getByRole("alert")).toContainText("the players take turns");
  await page.getByLabel("Mark cells, or type").fill("XXO/OX./O..");
  await button(page, "Use position").click();
  await expect(status(page)).toContainText("perfect wins");
});

test("hunter says what it has learned of the person", async ({ page }) => {
  await page.goto(`#/tictactoe?opponent=hunter&past=${Array(8).fill("X041286")}`);
  await expect(page.getByText("Blocks 0 times in 10")).toBeVisible();
});

test("the whole minimax tree can be stepped over, and alpha-beta needs far fewer nodes", async ({ page }) => {
  await page.goto("#/tictactoe?view=search&algorithm=minimax");
  await expect(page.getByRole("row", { name: "Minimax" })).toContainText("549,946");
  await button(page, "Step forward").click();
  await button(page, "Step over").click();
  await expect(status(page)).toContainText("Back from X top left");
  await expect(figure(page, "Nodes so far")).toHaveText("59,706");
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("The position is worth 0");
  await page.getByLabel("Depth limit").selectOption("2");
  await expect(page.getByRole("row", { name: "Minimax" })).toHaveText("Minimax82");
});

test("after a choice by pointer the arrows go to the game, and after Tab to the list", async ({ page }) => {
  await page.goto("#/tictactoe?opponent=random");
  const list = page.getByLabel("Opponent");
  await list.dispatchEvent("pointerdown");
  await list.focus();
  await list.selectOption("rules");
  await page.keyboard.press("1");
  await expect(slider(page)).toHaveValue("2");
  await page.keyboard.press("ArrowLeft");
  await expect(slider(page)).toHaveValue("1");
  await expect(list).toHaveValue("rules");
  await cell(page, 0).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  await expect(list).toHaveValue("perfect");
});
