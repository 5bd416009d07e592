import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { startServer } from "./server";

export { expect };

/** Every test runs the production build under its content security policy, and fails if the page logs an error. */
export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  /** A test that causes errors on purpose empties this. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  /** A plain static host with the built page under a sub-path. `pages` are added, and `publish` swaps the build. */
  staticHost: async ({ browserName: _ }, use) => {
    let files = sirv("dist/web");
    const publish = (folder) => {
      files = sirv(folder);
    };
    const host = { url: "", pages: {}, publish };
    const server = createServer((request, response) => {
      if (!request.url.startsWith("/class/games/")) return response.writeHead(404).end();
      request.url = request.url.slice("/class/games".length);
      if (host.pages[request.url])
        return response.writeHead(200, { "Content-Type": "text/html" }).end(host.pages[request.url]);
      // Else the browser may go on using a file that is gone, for a time that depends on the age of the build.
      response.setHeader("Cache-Control", "no-store");
      files(request, response);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    host.url = `http://127.0.0.1:${server.address().port}/class/games/`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

export const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status");
export const slider = (page) => page.getByRole("slider", { name: "Timeline" });
export const cell = (page, index) =>
  page.getByRole("grid", { name: "Board", exact: true }).getByRole("button").nth(index);
export const figure = (page, label) =>
  page.locator("dl > div", { has: page.getByText(label, { exact: true }) }).locator("dd");
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

/** What a screen reader hears of the board, without the coordinates. */
export async function cells(page) {
  await cell(page, 0).waitFor();
  return page
    .getByRole("grid", { name: "Board", exact: true })
    .getByRole("button")
    .evaluateAll((all) => all.map((each) => each.ariaLabel.split(": ")[1]));
}

export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

export function upload(page, name, text) {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function writeBot(page, source) {
  await page.getByRole("textbox", { name: "The bot's code" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export const RANDOM_BOARD = "8,11,10,9,12,2,5,14,6,15,4,13,1,3,0,7";
export const HARDEST = "#/puzzle?rule=classic&goal=blank-first&board=15,11,8,12,14,10,9,13,2,6,5,1,3,7,4,0";
export const TEXTBOOK = "#/puzzle?view=search&rule=classic&board=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5";
