import { chromium } from "@playwright/test";
import { findBrowser } from "../../src/tasks/browser.js";
import { startServer } from "../browser/server";

/** Gives each part a way to measure the built page in a tab of its own. `window.longTasks` lists those over 50 ms. */
export async function inChromium(title, parts) {
  const server = await startServer();
  const browser = await chromium.launch({
    executablePath: await findBrowser(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  async function onFreshPage(link, measure, before) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    // The loader that runs this file wraps named functions in a helper, which code sent to the page then needs.
    await page.addInitScript("window.__name = (value) => value");
    await page.addInitScript(() => {
      window.longTasks = [];
      new PerformanceObserver((list) =>
        window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: "longtask" });
    });
    before?.(page);
    await page.goto(server.url + link, { waitUntil: "networkidle" });
    const measured = await measure(page);
    await page.close();
    return measured;
  }
  try {
    console.log(`\n${title}, in Chromium ${browser.version()}`);
    for (const part of parts) await part(onFreshPage);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Goes to a link of the open page, or presses a button, and waits for words in the status. All inside the page, so that the driver's own queries are not counted. */
export function timeUntil(page, linkOrButton, words) {
  return page.evaluate(
    async ([target, text]) => {
      const pause = (ms) => new Promise((done) => setTimeout(done, ms));
      await pause(300);
      window.longTasks.length = 0;
      const start = performance.now();
      if (target.startsWith("#")) location.hash = target;
      else
        [...document.querySelectorAll("button")]
          .find((each) => (each.ariaLabel ?? each.textContent) === target)
          .click();
      do await pause(20);
      while (!document.querySelector("[role=status]")?.textContent.includes(text));
      const ms = performance.now() - start;
      await pause(1000);
      return { ms, tasks: window.longTasks };
    },
    [linkOrButton, words],
  );
}

/** The main thread's time for each move of the timeline, by a share of its length or else by one step, up to its painting. */
export function timeSeeks(page, shares) {
  return page.getByRole("slider", { name: "Timeline" }).evaluate(async (slider, all) => {
    const times = [];
    for (const share of all) {
      await new Promise((done) => setTimeout(done, 40));
      let start = performance.now();
      slider.value = share === null ? slider.valueAsNumber + 1 : Math.floor(share * slider.max);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
      const handling = performance.now() - start;
      start = await new Promise((done) => requestAnimationFrame((at) => done(Math.max(at, start + handling))));
      await new Promise((done) => setTimeout(done));
      times.push(handling + performance.now() - start);
    }
    return times;
  }, shares);
}

export const listTasks = (tasks) =>
  tasks.length > 0 ? `${tasks.length}, the longest ${Math.max(...tasks)} ms` : "none";
