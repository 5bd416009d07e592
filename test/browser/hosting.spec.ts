import { button, cell, expect, figure, goTo, isControlled, RANDOM_BOARD, slider, status, test } from "./harness";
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
    ResizeObserver.prototype.observe = (element) => {
      if (element.closest("[data-stage]")) throw new Error("no canvas today");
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

  test("after one visit all works with the server gone", async ({ page, context }) => {
    const server = await startServer();
    await page.goto(server.url);
    await isControlled(page);
    await server.stop();
    await context.setOffline(true);
    await page.reload();
    await useEveryWorker(page);
  });

  test("the solver's tables are fetched when first needed, and then kept", async ({ page }) => {
    const kept = () => page.evaluate(async () => (await (await caches.open("tables")).keys()).map(({ url }) => url));
    await page.goto("");
    await isControlled(page);
    expect(await kept()).toEqual([]);
    await page.goto(`#/puzzle?board=${RANDOM_BOARD}&run=1`);
    await expect.poll(kept).toEqual([expect.stringMatching(/knight-\w+\.tables$/)]);
  });
});

test("charts are drawn in a browser whose language is no valid tag", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, "language", { get: () => "C" }));
  await page.goto("#/puzzle?view=race&run=1");
  await expect(page.getByRole("img", { name: "Chart: Memory over time" }).locator("canvas")).toBeVisible();
});
