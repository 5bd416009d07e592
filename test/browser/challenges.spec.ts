import { button, expect, figure, slider, status, test } from "./harness";

const transcript = (page) => page.getByRole("region", { name: "Transcript" });

test("Run match wins the flag, tells what hunter learned, and opens any round on its own page", async ({ page }) => {
  await page.goto("#/challenges?seed=1");
  await button(page, "Run match").click();
  await expect(transcript(page)).toContainText(/Final score: .*Your flag is: VolgaCTF\{[0-9a-f]+\}/s);
  await expect(figure(page, "Lost")).toHaveText("0");
  await expect(page.getByText(/Blocks [2-4] times in 10/)).toBeVisible();
  await expect(page.getByText("best without risk 439.7")).toBeVisible();
  await slider(page).fill("37");
  await expect(transcript(page)).toContainText("Round number 37.");
  await page.getByRole("link", { name: "Open this round" }).click();
  await expect(status(page)).toContainText(/You win|A draw/);
  await page.goBack();
  await expect(transcript(page)).toContainText("Round number 37.");
});

test("Run puzzles answers all 100 boards, and opens any on its own page", async ({ page }) => {
  await page.goto("#/challenges?seed=1");
  await button(page, "Run puzzles").click();
  await expect(status(page)).toContainText("Every board is answered");
  await expect(transcript(page)).toContainText("Your flag is: Defenit{");
  await page.getByRole("link", { name: "Open this board" }).click();
  await expect(status(page)).toContainText(/Shortest solution|unsolvable/);
});

test("a person can type into a session, and a reload keeps it", async ({ page }) => {
  await page.goto("#/challenges?opponent=rules");
  await button(page, "Type it yourself: the match").click();
  for (const line of ["<i>me</i>", "4", "0"]) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await expect(transcript(page)).toContainText("Server vs. <i>me</i>. Current score: 0.0 - 0.0");
  await expect(transcript(page)).toContainText("Cell 4 is taken");
  await expect(transcript(page)).toContainText("O |   | X");
});
