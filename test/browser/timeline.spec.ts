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
    const views = [];
    for (const steps of [
      [5, 2],
      [3, 0],
      [0, 0],
    ]) {
      const page = await context.newPage();
      await page.goto(link);
      await expect(button(page, "Step forward")).toHaveAttribute("aria-disabled", "false");
      if (name in READY) await page.getByText(READY[name]).waitFor();
      for (let step = 0; step < steps[0]; step++) await page.keyboard.press("ArrowRight");
      for (let step = 0; step < steps[1]; step++) await button(page, "Step back").click();
      await expect(slider(page)).toHaveValue(`${steps[0] - steps[1]}`);
      if (name === "snake") await expect(slider(page)).toHaveAttribute("max", `${steps[0]}`);
      views.push(await view(page));
      await page.close();
    }
    expect(views[0]).toEqual(views[1]);
    expect(views[0]).not.toEqual(views[2]);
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
