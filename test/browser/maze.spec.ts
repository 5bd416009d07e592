import { readFile } from "node:fs/promises";
import { button, downloadFrom, expect, slider, status, test } from "./harness";

const EMPTY = "#/maze?random=empty&size=12x8&to=11,0";

/** Gives the middle of a cell of the whole maze. */
async function placesOn(page) {
  await expect(status(page)).toContainText("costs 11");
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const cell = Math.min((width - 18) / 12, (height - 18) / 8);
  return (column, row) => ({ x: x + width / 2 + (column - 5.5) * cell, y: y + height / 2 + (row - 3.5) * cell });
}

test("the search follows the mouse before it is let go, and a picture of it is exported", async ({ page }) => {
  await page.goto(EMPTY);
  const at = await placesOn(page);
  const moveTo = (column, row) => page.mouse.move(at(column, row).x, at(column, row).y);
  await moveTo(5, 0);
  await page.mouse.down();
  await moveTo(5, 2);
  await expect(status(page)).toContainText("costs 17");
  await page.mouse.up();
  await moveTo(11, 0);
  await page.mouse.down();
  await moveTo(2, 2);
  await page.mouse.up();
  await expect(status(page)).toContainText("costs 4");
  await page.keyboard.press("ArrowLeft");
  await expect(slider(page)).toHaveValue("4");
  await button(page, "Compare with another").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export PNG").click()]);
  const png = await readFile(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2 * 12 * 64 + 3 * 24]);
});

test("the keyboard draws a line and moves the goal", async ({ page }) => {
  await page.goto("#/maze?random=empty&size=4x3");
  await page.getByLabel("Algorithm").focus();
  for (const key of ["Tab", "ArrowRight", "Shift+ArrowDown", "ArrowRight", "Enter", "ArrowUp", "g"])
    await page.keyboard.press(key);
  expect(await downloadFrom(page, "Save as text")).toBe("S#G.\n.##.\n....\n");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("one finger draws, and two zoom without drawing", async ({ page, context }) => {
    await page.goto(EMPTY);
    const at = await placesOn(page);
    const device = await context.newCDPSession(page);
    async function touch(...moments) {
      for (const [index, cells] of moments.entries()) {
        const type = index === 0 || cells.length > moments[index - 1].length ? "touchStart" : "touchMove";
        await device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: cells.map((cell, id) => ({ ...at(...cell), id })),
        });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await touch([[5, 0]], [[5, 1]], [[5, 2]]);
    await expect(status(page)).toContainText("costs 17");
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await touch(
      [[4, 5]],
      [
        [4, 5],
        [7, 5],
      ],
      [
        [3, 5],
        [8, 5],
      ],
      [
        [1, 5],
        [10, 5],
      ],
    );
    await expect.poll(picture).not.toBe(before);
    await button(page, "Undo").click();
    await expect(status(page)).toContainText("costs 11");
  });
});

test("a pasted maze is searched, and a faulty one is refused with its line", async ({ page }) => {
  await page.goto("#/maze");
  await page.getByText("Type or paste a maze").click();
  const box = page.getByLabel("The maze, row by row");
  await box.fill("S.#\n.G");
  await button(page, "Use maze").click();
  await expect(page.getByRole("alert")).toContainText("Line 2: the row is 2 wide");
  await box.fill("S#G\n...");
  await button(page, "Use maze").click();
  await expect(status(page)).toContainText("A path that costs 4");
});
