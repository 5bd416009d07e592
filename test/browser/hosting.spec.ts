import { button, cell, expect, figure, goTo, RANDOM_BOARD, slider, status, test } from "./harness";
import { startServer } from "./server";

async function useEveryWorker(page) {
  await page.getByRole("link", { name: /Watch the solver/ }).click();
  await expect(status(page)).toContainText("Shortest solution");
  await goTo(page, "Bots");
  await button(page, "Run bot").click();
  await expect(figure(page, "Your score")).toBeVisible();
}

test("under a sub-path everything works, and nothing is asked of anywhere else", async ({
  page,
  context,
  staticHost,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await page.goto(staticHost.url);
  await useEveryWorker(page);
  expect(asked.filter((url) => !url.startsWith(staticHost.url))).toEqual([]);
});

test("if the worker's file fails to load, the page says so and offers a retry", async ({ page, context, errors }) => {
  await context.route(/main\.worker/, (route) => route.abort());
  await page.goto(`#/puzzle?board=${RANDOM_BOARD}`);
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unroute(/main\.worker/);
  await button(page, "Retry").click();
  await expect(status(page)).toContainText("Shortest solution: 49 moves");
  errors.length = 0;
});

test("a crash in one page leaves the others usable", async ({ page, errors }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => {
      throw new Error("no canvas today");
    };
  });
  await page.goto("#/snake");
  await expect(page.getByRole("alert")).toContainText("no canvas today");
  await goTo(page, "Tic-tac-toe");
  await cell(page, 0).click();
  await expect(slider(page)).toHaveValue("2");
  errors.length = 0;
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  test("after one visit all works with the server gone", async ({ page, context }) => {
    const server = await startServer();
    await page.goto(server.url);
    await isControlled(page);
    await server.stop();
    await context.setOffline(true);
    await page.reload();
    await useEveryWorker(page);
  });

  test("an update is offered, and not forced on a game in this tab or another", async ({
    page,
    context,
    staticHost,
  }) => {
    await page.goto(staticHost.url);
    await isControlled(page);
    const playing = await context.newPage();
    for (const tab of [page, playing]) {
      await tab.goto(`${staticHost.url}#/tictactoe?moves=04`);
      await tab.reload();
      await tab.evaluate(() => Object.assign(window, { isSameVisit: true }));
    }
    staticHost.edits["/sw.js"] = (text) => `${text}\n// A later release.`;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.getByRole("alert")).toContainText("A new version");
    expect(await page.evaluate(() => window.isSameVisit)).toBe(true);
    await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
    await expect(slider(page)).toHaveValue("2");
    await expect(playing.getByRole("alert")).toContainText("A new version");
    expect(await playing.evaluate(() => window.isSameVisit)).toBe(true);
  });
});

test("charts are drawn in a browser whose language is no valid tag", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, "language", { get: () => "C" }));
  await page.goto("#/puzzle?view=race&run=1");
  await expect(page.getByRole("img", { name: "Chart: Memory over time" }).locator("canvas")).toBeVisible();
});
