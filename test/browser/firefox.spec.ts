// What leans most on the browser, in a stock Firefox. Playwright drives only its own build, so Puppeteer does it here.
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../src/tasks/browser.js";
import { RANDOM_BOARD, TEXTBOOK } from "./harness";
import { startServer } from "./server";

const executablePath = findFirefox();

const test = base.extend({
  firefox: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      // No name resolves, so Firefox reaches nothing but loopback.
      const extraPrefsFirefox = { "network.dns.disabled": true };
      // Here and on each page, Puppeteer's own time limit is off, as the test's ends whatever hangs.
      const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 0 });
      await use({ browser, url: server.url });
      await browser.close();
      await server.stop();
    },
    { scope: "worker" },
  ],
  tab: async ({ firefox: { browser, url } }, use) => {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 720 });
    const read = (selector, property) =>
      expect.poll(() => page.evaluate((css, key) => document.querySelector(css)?.[key] ?? "", selector, property));
    await use({
      page,
      read,
      open: (link) => page.goto(url + link),
      press: (name) => page.locator(`::-p-aria(${name}[role="button"])`).click(),
    });
    await page.close();
    expect(errors).toEqual([]);
  },
});

test.skip(!executablePath, "Firefox is not installed.");
// In one worker, so that Firefox starts once.
test.describe.configure({ mode: "default" });

const TIMELINE = "input[aria-label=Timeline]";

test("tic-tac-toe answers a move, and a reload and Back keep the game", async ({ tab: { page, open, read } }) => {
  await open("#/tictactoe");
  await page.locator("[role=grid] button").click();
  await read(TIMELINE, "value").toBe("2");
  await page.reload();
  await read(TIMELINE, "value").toBe("2");
  await page.locator("nav a[href*=challenges]").click();
  await read("main", "textContent").toContain("Run match");
  await page.evaluate(() => history.back());
  await read(TIMELINE, "value").toBe("2");
});

test("the solver finds a shortest solution", async ({ tab: { open, press, read } }) => {
  await open(`#/puzzle?board=${RANDOM_BOARD}`);
  await press("Solve");
  await read("main", "textContent").toContain("Shortest solution: 49 moves");
});

test("a key steps a search", async ({ tab: { page, open, read } }) => {
  await open(TEXTBOOK);
  await read("main [role=status]", "textContent").toContain("The start");
  await page.keyboard.press("ArrowRight");
  await read(TIMELINE, "value").toBe("1");
});

test("a bot runs in its sandbox", async ({ tab: { open, press, read } }) => {
  await open("#/bots");
  await press("Run bot");
  await read("main", "textContent").toContain("Your score");
});

for (const link of ["#/snake?seed=1&players=astar&run=1", "#/snake?mode=online"]) {
  test(`snake ticks on at ${link}`, async ({ tab: { open, read } }) => {
    await open(link);
    await read(TIMELINE, "max").toMatch(/^\d\d/);
  });
}
