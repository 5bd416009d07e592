import { button, expect, RANDOM_BOARD, slider, TEXTBOOK, test } from "./harness";

const RUNS = {
  "tic-tac-toe": "#/tictactoe?opponent=rules&moves=0482637&t=0&seed=1",
  minimax: "#/tictactoe?view=search&board=XO_/_X_/__O&seed=1",
  puzzle: `#/puzzle?board=${RANDOM_BOARD}&moves=wrswfs&t=0`,
  search: TEXTBOOK,
  snake: "#/snake?seed=3&players=astar,greedy",
  challenges: "#/challenges?mode=run&player=rules&seed=1&t=0",
};

const READY = { challenges: "The greeting", minimax: "Nodes so far" };

/** The figures and tables, and the text that stands in for the drawings. */
async function view(page) {
  const stage = page.locator("main [role=grid], main [role=img], main pre, main table, main dl");
  return stage.evaluateAll((all) =>
    all.map((each) => [
      each.ariaLabel,
      each.textContent,
      ...[...each.querySelectorAll("button")].map((one) => one.ariaLabel),
    ]),
  );
}

for (const [name, link] of Object.entries(RUNS)) {
  test(`${name}: five steps forward and two back equal three forward`, async ({ context }) => {
    async function walk(forward, back) {
      const page = await context.newPage();
      await page.goto(link);
      await expect(button(page, "Step forward")).toHaveAttribute("aria-disabled", "false");
      if (name in READY) await page.getByText(READY[name]).waitFor();
      const start = await view(page);
      for (let step = 0; step < forward; step++) await page.keyboard.press("ArrowRight");
      await expect(slider(page)).toHaveValue(`${forward}`);
      for (let step = 0; step < back; step++) await button(page, "Step back").click();
      await expect(slider(page)).toHaveValue(`${forward - back}`);
      if (name === "snake") await expect(slider(page)).toHaveAttribute("max", `${forward}`);
      expect(await view(page)).not.toEqual(start);
      return page;
    }
    const [roundabout, straight] = [await walk(5, 2), await walk(3, 0)];
    // Some of a view comes from a worker, a moment after the step.
    await expect(async () => expect(await view(roundabout)).toEqual(await view(straight))).toPass();
  });
}

test("after a click on a tab or a button, the arrows and Space still drive the timeline", async ({ page }) => {
  await page.goto(RUNS["tic-tac-toe"]);
  await page.getByLabel("Search tree").check();
  await page.getByText("Nodes so far").waitFor();
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue("1");
  await button(page, "Step over").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});
