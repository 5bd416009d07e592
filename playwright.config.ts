import { defineConfig } from "@playwright/test";
import { findBrowser } from "./src/tasks/browser.js";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  // These only end a test that hangs, and must leave room for two slow cores that the unit tests share.
  timeout: 300_000,
  expect: { timeout: 90_000, toPass: { timeout: 90_000 } },
  forbidOnly: true,
  reporter: "list",
  use: {
    serviceWorkers: "block",
    launchOptions: {
      executablePath: await findBrowser(),
      // `lan.test` stands for a machine on the LAN: plain HTTP, and so no secure context. No other name resolves.
      args: ["--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
});
