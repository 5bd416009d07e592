import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, cell, cells, expect, goTo, isControlled, slider, status, test, writeBot } from "./harness";

// In one worker, so that the second build is made once.
test.describe.configure({ mode: "default" });

let newBuild = "";
test.beforeAll(() => {
  newBuild = mkdtempSync(join(tmpdir(), "plyground-"));
  execSync(`npx vite build --minify false --logLevel error --outDir "${newBuild}"`);
  const kept = readdirSync(join(newBuild, "assets")).filter((name) => isOld(name));
  expect(kept.filter((name) => name.endsWith(".js"))).toEqual([]);
});
test.afterAll(() => rmSync(newBuild, { recursive: true }));

const GAME = "#/tictactoe?opponent=rules&moves=04";
const isOld = (name) => readdirSync("dist/web/assets").includes(name);
const runsOld = async (page) => isOld((await page.locator("script[type=module]").getAttribute("src")).split("/").pop());
const updateNow = (page) => Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);

async function playOn(page) {
  await cell(page, 8).click();
  await expect(slider(page)).toHaveValue("4");
  return cells(page);
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function visitThenPublish(context, host, count) {
    const tabs = [];
    while (tabs.length < count) {
      const tab = await context.newPage();
      await tab.goto(host.url + GAME);
      await isControlled(tab);
      await expect(slider(tab)).toHaveValue("2");
      await expect(tab.getByRole("alert")).toHaveCount(0);
      tabs.push(tab);
    }
    host.publish(newBuild);
    await tabs[0].evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    for (const tab of tabs) await expect(tab.getByRole("alert")).toContainText("A new version");
    return tabs;
  }

  test("Update now works on a first visit and in a second tab, and is forced on neither", async ({
    context,
    staticHost,
  }) => {
    for (const tab of await visitThenPublish(context, staticHost, 2)) {
      expect(await runsOld(tab)).toBe(true);
      await updateNow(tab);
      expect(await runsOld(tab)).toBe(false);
      await expect(slider(tab)).toHaveValue("2");
      await expect(tab.getByRole("alert")).toHaveCount(0);
    }
  });

  test("an old tab works from its copy, and goes on when another tab's update removes that", async ({
    context,
    staticHost,
    errors,
  }) => {
    const [other, old] = await visitThenPublish(context, staticHost, 2);
    const board = await playOn(old);
    await goTo(old, "Puzzle");
    await expect(button(old, "Solve")).toBeVisible();
    expect(await runsOld(old)).toBe(true);
    await updateNow(other);
    await Promise.all([old.waitForEvent("load"), goTo(old, "Bots")]);
    await expect(button(old, "Run bot")).toBeVisible();
    expect(await runsOld(old)).toBe(false);
    await goTo(old, "Tic-tac-toe");
    await expect.poll(() => cells(old)).toEqual(board);
    errors.length = 0;
  });
});

test.describe("without the service worker", () => {
  test("a view that is gone brings the new build, with the game kept", async ({ page, staticHost, errors }) => {
    await page.goto(staticHost.url + GAME);
    const board = await playOn(page);
    staticHost.publish(newBuild);
    await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.assign("#/tictactoe?view=search"))]);
    await expect(status(page)).toBeVisible();
    expect(await runsOld(page)).toBe(false);
    await page.goBack();
    await expect.poll(() => cells(page)).toEqual(board);
    errors.length = 0;
  });

  test("a worker that is gone offers the new build, with the bot's code kept", async ({ page, staticHost, errors }) => {
    await page.goto(`${staticHost.url}#/bots`);
    await writeBot(page, 'function move(board) { return board.lastIndexOf(""); }');
    staticHost.publish(newBuild);
    await button(page, "Run bot").click();
    await updateNow(page);
    await expect(page.getByRole("textbox", { name: "The bot's code" })).toContainText("lastIndexOf");
    await button(page, "Run bot").click();
    await expect(page.getByText("Your score")).toBeVisible();
    errors.length = 0;
  });
});
