import { button, expect, status, test } from "./harness";

test("Othello is played by keyboard", async ({ page }) => {
  await page.goto("#/own?opponent=random&seed=1");
  await button(page, "d3").press("Enter");
  await expect(status(page)).toContainText("random played");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/moves=\w{4}/);
});

test("Python rules that are given to the League page are played, and a game opens as they draw it", async ({
  page,
}) => {
  await page.goto("#/league?games=2");
  await page.locator("input[type=file][multiple]:not([webkitdirectory])").setInputFiles("docs/examples/isolation.py");
  await expect(page.getByLabel("Rules", { exact: true }).locator(":checked")).toContainText("isolation.py");
  await button(page, "Run league").click();
  await expect(button(page, "Run again")).toBeVisible();
  await page.goto(`${page.url()}&open=0,0`);
  await expect(page.getByRole("main")).toContainText("a b c d e f");
});

test("rules are broken and mended in the page, and say how they are played", async ({ page }) => {
  await page.goto("#/own?opponent=random&seed=1");
  await page.getByText("Read or edit othello.js").click();
  const text = page.getByLabel("The rules' text");
  const rules = "// Say done.\nconst start = 0, play = () => 1, player = () => 'max', value = () => 1;";
  await text.fill(rules);
  await button(page, "Use the edit").click();
  await expect(page.getByRole("alert")).toContainText("does not define moves");
  await text.fill(`${rules}\nconst moves = (state) => (state ? [] : ['done']);`);
  await button(page, "Use the edit").click();
  await expect(page.getByText("Say done.", { exact: true })).toBeVisible();
  await button(page, "done").click();
  await expect(status(page)).toContainText("You win");
});
