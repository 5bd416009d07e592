import { SOUND } from "../marking/sound";
import { button, expect, slider, status, test } from "./harness";

async function write(page, source) {
  await page.getByRole("textbox", { name: "Your search's code" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await button(page, "Run checks").click();
}

test("a student mends an A* from its failing case, and then watches it on a graph", async ({ page }) => {
  const { source } = SOUND.find(({ task, language }) => task === "astar" && language === "python");
  await page.goto("#/check?task=astar");
  await write(page, source.replace(" + problem.estimate(child)", ""));
  await expect(status(page)).toContainText("This step breaks a rule");
  await expect(page.getByRole("figure").first()).toContainText("Your code expands A");
  await expect(page.getByRole("figure").last()).toContainText("A sound search returns S → G");
  await expect(slider(page)).toHaveValue("2");

  await button(page, "Edit the code").click();
  await write(page, source);
  await expect(status(page)).toContainText("astar passes");
  await button(page, "On a graph").click();
  await expect(page.getByRole("row", { name: "Cost 13 13" })).toBeVisible();
  await button(page, "Step forward").click();
  await expect(status(page)).toContainText("Your code expands Harbour");
});

test("a recursion that ends the browser's stack still shows its expansions", async ({ page }) => {
  await page.goto("#/check?task=dfs&language=javascript");
  await write(
    page,
    "const dfs = (p, s = p.start) => p.isGoal(s) ? [s] : p.successors(s).map(([c]) => dfs(p, c)).filter(Boolean).map((rest) => [s, ...rest])[0]",
  );
  await expect(status(page)).toContainText(/too deeply.* It expanded \w a second time/);
});

test("a fault leads to its line", async ({ page }) => {
  await page.goto("#/check?task=minimax&language=javascript");
  await write(page, "function minimax(game) {\n  console.log('root', game.start);\n  return game.best();\n}");
  await expect(page.getByText("root A")).toBeVisible();
  await button(page, "Go to line 3").click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toContain("game.best()");
});
