import { button, expect, RANDOM_BOARD, slider, TEXTBOOK, test } from "./harness";

const RUNS = {
  "tic-tac-toe": "#/tictactoe?opponent=rules&moves=0482637&t=0&seed=1",
  minimax: "#/tictactoe?view=search&board=XO_/_X_/__O&seed=1",
  puzzle: `#/puzzle?board=${RANDOM_BOARD}&moves=wrswfs&t=0`,
  search: TEXTBOOK,
  snake: "#/snake?seed=3&players=astar,greedy",
  challenges: "#/challenges?mode=run&player=rules&seed=1&t=0",
};

/** The text, and what stands in for the drawings. The length of an open-ended game and measured times may differ. */
async function view(page) {
  const stage = page.locator("main [role=grid], main [role=img], main pre, main table");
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
      if (name === "challenges") await page.getByText("The greeting.").waitFor();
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
