import { connect } from "node:net";
import jsQR from "jsqr";
import { QUINE_LINES } from "../../src/quine/text";
import { button, downloadFrom, expect, slider, status, test, unfold, upload } from "./harness";
import { startServer } from "./server";

const field = (page) => page.getByRole("img", { name: /^Tick/ });
const row = (page, name) => page.getByRole("region", { name: "Snakes" }).getByRole("row", { name });

async function stepTo(page, tick) {
  for (let at = Number(await slider(page).inputValue()); at < tick; at++) await button(page, "Step forward").click();
  await expect(slider(page)).toHaveValue(`${tick}`);
}

test("two quick turns both count, and arrows steer in play but step when paused", async ({ page }) => {
  await page.goto("#/snake?seed=1&players=you&speed=0.25");
  await unfold(page, "This tick");
  for (const key of ["ArrowUp", "a"]) await page.keyboard.press(key);
  await expect(row(page, /You/)).toContainText("left");
  await page.keyboard.press("Space");
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  await expect(row(page, /You/)).toContainText("turned up");
  await page.keyboard.press("ArrowRight");
  await expect(row(page, /You/)).toContainText("turned left");
});

test("a swipe steers, and the solo game ends at the wall, where a late arrow changes nothing", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto("#/snake?seed=1&rules=solo&size=16x16&players=you&speed=4");
  const { x, y } = await field(page).boundingBox();
  // The page's clock is moved by the test, so that the arrow follows the death closely on any machine.
  await page.clock.pauseAt(3_600_000);
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 160);
  await expect(async () => {
    await page.clock.runFor(200);
    expect(await status(page).textContent()).toContain("You hit the wall");
  }).toPass({ intervals: [50] });
  const end = await slider(page).inputValue();
  await page.keyboard.press("ArrowLeft");
  await expect(slider(page)).toHaveValue(end);
  await button(page, "Rewind").click();
  await expect(status(page)).toContainText("Steer to take over");
});

test("the same seed gives the same game, and taking over forgets what came after", async ({ page }) => {
  const games = [];
  for (let run = 0; run < 2; run++) {
    await page.goto("#/");
    await page.goto("#/snake?seed=5&players=astar,greedy,random&focus=0&speed=0.25");
    await stepTo(page, 12);
    games.push(await field(page).getAttribute("aria-label"));
  }
  expect(games[1]).toBe(games[0]);
  await expect(page.getByText(/It searched \d+ cells?/)).toBeVisible();
  await slider(page).fill("2");
  await button(page, "Take over").click();
  await page.keyboard.press("ArrowLeft");
  await button(page, "Pause").click();
  expect(Number(await slider(page).getAttribute("max"))).toBeLessThan(12);
  await expect(row(page, /astar \(you\)/)).toBeVisible();
});

test("a saved replay opens again, and a damaged or newer one leaves the game alone", async ({ page }) => {
  await page.goto("#/snake?seed=5&players=astar,greedy");
  await stepTo(page, 8);
  const shown = await field(page).getAttribute("aria-label");
  await unfold(page, "Replays");
  const file = await downloadFrom(page, "Save replay");
  for (const [text, reason] of [
    [file.slice(0, -20), "cut off"],
    [file.replace('"version":1', '"version":2'), "newer plyground"],
  ]) {
    await upload(page, "game.json", text);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(field(page)).toHaveAttribute("aria-label", shown);
  }
  await button(page, "New game").click();
  await upload(page, "game.json", file);
  await slider(page).and(page.locator("[max='8']")).fill("8");
  await expect(field(page)).toHaveAttribute("aria-label", shown);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2.5 });
  test("the canvas has a pixel for each of the screen's", async ({ page }) => {
    await page.goto("#/snake");
    const spare = () =>
      page.locator("canvas").evaluate((canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * 2.5));
    await expect.poll(spare).toBeLessThanOrEqual(0.5);
  });
});

test("over plain HTTP on a LAN, a page plays beside a terminal, copies the quine, and reconnects", async ({
  page,
  errors,
}) => {
  let server = await startServer();
  const terminal = connect(server.snake, "127.0.0.1")
    .on("error", () => {})
    .resume();
  try {
    await page.goto(`http://lan.test:${server.web}/#/snake?mode=online`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await unfold(page, "This tick");
    await expect(row(page, /guest 1/)).toBeVisible();
    await page.getByLabel("Your name").fill("<b>Ada</b>");
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText("You are in the arena");
    await expect(row(page, "<b>Ada</b> (you)")).toContainText("rests");
    await terminal.end();
    await expect(row(page, /guest 1/)).toHaveCount(0);
    await page.keyboard.press("ArrowDown");
    await expect(row(page, /Ada/)).toContainText("down");

    await unfold(page, "The quine");
    const copied = page.evaluate(
      () => new Promise((done) => addEventListener("copy", (event) => done(event.clipboardData.getData("text/plain")))),
    );
    await button(page, "Copy the quine").click();
    expect(await copied).toBe(`${QUINE_LINES.join("\n")}\n`);

    await server.stop();
    await expect(status(page)).toContainText("Reconnecting");
    server = await startServer("--port", `${server.web}`);
    await expect(status(page)).toContainText("You are in the arena");
    await expect(page.getByRole("link", { name: /^Recording 1/ })).toBeVisible();
    await page.goto("about:blank");
    expect(errors.splice(0).filter((error) => !/WebSocket connection|Failed to load/.test(error))).toEqual([]);
  } finally {
    terminal.destroy();
    await server.stop();
  }
});

test("on a static host the online tab says how to start a server", async ({ page, staticHost, errors }) => {
  await page.goto(`${staticHost.url}#/snake?mode=online`);
  await expect(page.getByText("npm start -- --host 0.0.0.0")).toBeVisible();
  expect(errors.splice(0).filter((error) => !/WebSocket connection|Failed to load/.test(error))).toEqual([]);
});

test("the projector's code decodes to the way in, and a long name hides no score", async ({ page, server }) => {
  const address = `http://lan.test:${server.web}/#/snake?mode=online&plain=1`;
  await page.goto(address);
  await page.getByLabel("Your name").fill("W".repeat(32));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: /^\d+\. W{32}/ }).getByRole("cell")).toBeInViewport({ ratio: 1 });
  await button(page, "Show on a projector").click();
  await expect(page.getByRole("listitem").filter({ hasText: "WWW" }).locator("b")).toBeInViewport({ ratio: 1 });

  const picture = await page.getByRole("img", { name: /^QR code/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return {
        pixels: [...context.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  expect(jsQR(Uint8ClampedArray.from(pixels), width, height).data).toBe(address);
});

test("a notice leaves the end of the settings within reach", async ({ page }) => {
  await page.goto("#/snake");
  await upload(page, "notes.json", "?");
  const notice = await page.getByRole("alert").boundingBox();
  const last = page.locator("summary", { hasText: "The quine" });
  await last.evaluate((each) => each.scrollIntoView({ block: "nearest" }));
  await expect
    .poll(async () => (await last.boundingBox()).y + (await last.boundingBox()).height)
    .toBeLessThan(notice.y);
});

test("after a death, a swipe on the field still scrolls nothing", async ({ page }) => {
  await page.goto("#/snake?rules=solo&size=8x8&seed=3");
  await expect(status(page)).toContainText("Steer to start");
  await page.keyboard.press("ArrowDown");
  await expect(status(page)).toContainText("You hit the wall");
  await expect(field(page)).toHaveCSS("touch-action", "none");
});
